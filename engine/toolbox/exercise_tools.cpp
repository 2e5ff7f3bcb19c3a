// The tools that set an exercise, give its hints and judge its answers.

#include <fmt/core.h>

#include "notation/move_reader.hpp"
#include "notation/move_writer.hpp"
#include "study/choosing.hpp"
#include "study/exercise_json.hpp"
#include "study/lessons.hpp"
#include "study/moves.hpp"
#include "study/repertoire.hpp"
#include "toolbox/exercising.hpp"
#include "toolbox/reviewing.hpp"
#include "toolbox/searching.hpp"
#include "toolbox/study_room.hpp"
#include "toolbox/studying.hpp"

namespace rookery {
namespace {

void begin(const CallPtr& call, const std::function<Result<Task>(Sitting&)>& choose) {
  const auto begun = std::make_shared<Exercise>();
  const auto edit = [choose, begun](Sitting& sitting) -> Result<Json> {
    auto task = choose(sitting);
    auto exercise = task ? Exercise::begin(sitting, std::move(*task)) : fail(task.error());
    if (!exercise) return fail(exercise.error());
    *begun = std::move(*exercise);
    return Json();
  };
  study(call, edit, [call, begun](const Json& /*nothing*/) {
    show_exercise(*call, *begun);
    call->reply(told_exercise(*call, *begun));
  });
}

void start_at(const CallPtr& call, const Line& line) {
  if (call->arguments.choice<ExerciseKind>("kind") == ExerciseKind::Drill) {
    return begin(call, [position = line.position()](Sitting& sitting) -> Result<Task> {
      if (auto drill = drill_at(sitting, position)) return std::move(*drill);
      return fail("not_found", "The repertoire has no move for the side to move here.");
    });
  }
  analyze_line(call, line, [call, line](const Json& analysis) {
    begin(call, [task = position_task(line, analysis)](Sitting& sitting) {
      keep_task(sitting, task);
      return task;
    });
  });
}

void resume(const CallPtr& call) {
  const auto make_latest = [](Sitting& sitting, Exercise& exercise) {
    sitting.notes.put(sitting.own(Drawer::LatestExercise), exercise.id);
    return Result<>();
  };
  change_exercise(call, make_latest, [call](const Exercise& exercise) {
    show_exercise(*call, exercise);
    call->reply(told_exercise(*call, exercise));
  });
}

void start_exercise(const CallPtr& call) {
  const Arguments& arguments = call->arguments;
  if (arguments.has("exercise_id")) return resume(call);
  if (arguments.has("fen") || arguments.has("moves")) {
    const auto line = study_line(*call);
    return line ? start_at(call, *line) : call->refuse(line.error());
  }
  const Wish wish{arguments.choice<ExerciseKind>("kind"), arguments.text("id"),
                  on_one_line(arguments.text("theme")),   arguments.integer("rating"),
                  arguments.integer("min_rating"),        arguments.integer("max_rating"),
                  on_one_line(arguments.text("topic")),   arguments.choice<Color>("side"),
                  arguments.flag("due") == true};
  begin(call, [wish](Sitting& sitting) { return choose_task(sitting, wish); });
}

Result<> require_open(const Exercise& exercise) {
  if (!exercise.is_done) return {};
  return conflict("This exercise is done. Start another with start_exercise.");
}

void get_hint(const CallPtr& call) {
  const auto climb = [](Sitting& sitting, Exercise& exercise) {
    auto open = require_open(exercise);
    if (open) exercise.take_hint(sitting);
    return open;
  };
  change_exercise(call, climb, [call](const Exercise& exercise) {
    Json data = {{"exerciseId", exercise.id}};
    data.update(hint_json(exercise.task, exercise.solution(), exercise.hints));
    call->reply(std::move(data));
  });
}

void reply_with_answer(Call& call, const Exercise& exercise) {
  Json data = answer_json(exercise);
  data.update(told_exercise(call, exercise));
  call.reply(std::move(data));
}

/// What the engine made of an answer, and to which state of which exercise that applies.
struct Check {
  std::string exercise;
  std::string played;
  Verdict verdict;
  std::string why;
};

/// From `evaluate_move` on the answer and the solution. A verdict needs both budgets to agree.
Check check_of(const Exercise& exercise, const std::string& uci, const Json& evaluation) {
  const Json& candidates = evaluation["candidates"];
  const bool is_first = candidates[0]["move"]["uci"] == uci;
  const Json& answer = candidates[is_first ? 0 : 1];
  const auto bad_looks = [](const Json& verdict) {
    int count = 0;
    for (const Json& budget : verdict["budgets"]) {
      count += int(from_name<Classification>(budget.value("classification", "")) >=
                   Classification::Inaccuracy);
    }
    return count;
  };
  Check check{exercise.id, exercise.played, Verdict::Inconclusive};
  // An engine that does not see why the solution works cannot vouch for another move.
  if (bad_looks(answer) == 0 && bad_looks(candidates[is_first ? 1 : 0]) < 2)
    check.verdict = Verdict::Alternative;
  if (bad_looks(answer) == 2) check.verdict = Verdict::Wrong;
  // The engine's own sentence would name the better move.
  if (!answer["refutationMotifs"].empty()) {
    check.why = fmt::format("{} runs into {}", answer["move"].value("san", ""),
                            answer["refutationPvSan"][0].get<std::string>());
  }
  return check;
}

void judge_answer(const CallPtr& call, bool is_from_page, const std::optional<Check>& check = {}) {
  const auto unjudged = std::make_shared<Move>();
  const auto answer = [call, is_from_page, check, unjudged](Sitting& sitting,
                                                            Exercise& exercise) -> Result<> {
    *unjudged = Move{};
    if (auto open = require_open(exercise); !open) return open;
    if (check && (check->exercise != exercise.id || check->played != exercise.played))
      return conflict("The exercise went on while this answer was being checked.");
    const auto move = read_move(exercise.line().position(), call->arguments.text("move"));
    if (!move) return fail(move.error());
    const auto verdict = check ? check->verdict : exercise.verdict_on(*move);
    if (!verdict) return *unjudged = *move, Result<>();
    exercise.take_answer(sitting, *move, *verdict, check ? check->why : "");
    exercise.answer.is_unheard = is_from_page;
    return {};
  };
  change_exercise(call, answer, [call, is_from_page, unjudged](const Exercise& exercise) {
    if (!*unjudged) {
      if (is_from_page) call->services.study.announce_answer(exercise.id);
      return is_from_page ? call->reply(exercise_snapshot_of(exercise))
                          : reply_with_answer(*call, exercise);
    }
    const Line line = exercise.line();
    const std::string uci = to_uci(line.position(), *unjudged);
    Json question = question_about(line);
    question["candidates"] =
        Json::array({uci, to_uci(line.position(), exercise.solution().moves()[0])});
    consult(call, "evaluate_move", question,
            [call, is_from_page, exercise, uci](const Json& found) {
              judge_answer(call, is_from_page, check_of(exercise, uci, found));
            });
  });
}

/// Answers if there is news, and otherwise calls `on_none`.
void look_for_answer(const CallPtr& call, const std::function<void(const Exercise&)>& on_none) {
  const auto was_unheard = std::make_shared<bool>();
  const auto hear = [was_unheard](Sitting& /*sitting*/, Exercise& exercise) {
    *was_unheard = std::exchange(exercise.answer.is_unheard, false);
    return Result<>();
  };
  change_exercise(call, hear, [call, was_unheard, on_none](const Exercise& exercise) {
    *was_unheard || exercise.is_done ? reply_with_answer(*call, exercise) : on_none(exercise);
  });
}

void wait_for_answer(const CallPtr& call) {
  look_for_answer(call, [call](const Exercise& exercise) {
    const auto look_again = [call] { look_for_answer(call, [](const Exercise& /*open*/) {}); };
    call->hold(call->services.study.on_answer(exercise.id, look_again));
    after_longest_wait(call, [call, id = exercise.id] {
      call->reply({{"outcome", "timeout"},
                   {"exerciseId", id},
                   {"message", "The learner has not answered yet. Call again to go on waiting."}});
    });
    // An answer may have come between the first look and now.
    look_again();
  });
}

void submit_answer(const CallPtr& call) {
  if (call->arguments.has("move")) return judge_answer(call, false);
  if (call->arguments.flag("wait") == true) return wait_for_answer(call);
  call->refuse(bad_request("move is missing: give it, or wait: true for the learner's own."));
}

void show_latest(const CallPtr& call) {
  study(call, [call](Sitting& sitting) -> Json {
    const auto exercise = Exercise::load(sitting, call->arguments.text("exercise_id"));
    return {{"exercise", exercise ? exercise_snapshot_of(*exercise) : Json()}};
  });
}

}  // namespace

void add_exercise_tools(std::vector<Tool>& tools) {
  using namespace parameter;
  const auto rating = [](std::string_view name, std::string_view description) {
    return integer(name, 0, kHighestRating, description);
  };
  add_study_tool(
      tools,
      {
          .name = "start_exercise",
          .description =
              "Set an exercise on the learner's board, without its answer: a puzzle, a "
              "repertoire drill, a lesson (from their games, or guided by topic), or any "
              "position. With no arguments: what is due, else a puzzle at their rating.",
          .parameters = with_line_parameters(
              {choice<ExerciseKind>("kind", ""),
               text("id", 128, "A lesson's, review's or puzzle's id"),
               text("exercise_id", 64, "Go on with this one"), flag("due", "Only what is due"),
               text("theme", 60, "A Lichess theme, such as fork"), rating("rating", "Near this"),
               rating("min_rating", ""), rating("max_rating", ""),
               text("topic", 60, "A guided lesson; get_progress lists them"), side("side"),
               profile_parameter("For a position; default quick")}),
          .run = start_exercise,
          .needs = Assistance::Engine,
      });
  add_study_tool(
      tools, {
                 .name = "get_hint",
                 .description =
                     "The next hint: the concept, then the piece, the move, the line. After any "
                     "hint the exercise earns no independent credit, and is due tomorrow.",
                 .parameters = {exercise_parameter()},
                 .run = get_hint,
                 .needs = Assistance::Engine,
             });
  add_study_tool(
      tools, {
                 .name = "submit_answer",
                 .description =
                     "Judge the learner's move: correct, alternative (sound, but not the one "
                     "meant), inconclusive (no failure) or wrong. Go on until state is done. With "
                     "wait, wait for the move that they make on their own board.",
                 .parameters = {exercise_parameter(), move("move", "SAN or UCI"), flag("wait", ""),
                                timeout_parameter(),
                                profile_parameter("To check other moves; default quick")},
                 .run = submit_answer,
                 .needs = Assistance::Engine,
             });
  tools.push_back({.name = "desk_exercise",
                   .sets = {ToolSet::Desk},
                   .parameters = {exercise_parameter(), learner_parameter()},
                   .run = show_latest});
  tools.push_back(
      {.name = "desk_answer",
       .sets = {ToolSet::Desk},
       .parameters = {exercise_parameter(), move("move", "").required(), learner_parameter()},
       .run = [](const CallPtr& call) { judge_answer(call, true); }});
}

}  // namespace rookery
