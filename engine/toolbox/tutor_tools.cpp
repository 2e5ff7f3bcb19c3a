// The tools that teach: lessons from a game, a tutor's words, and speech.

#include "notation/fen.hpp"
#include "notation/pgn_reader.hpp"
#include "study/exercise_json.hpp"
#include "study/lessons.hpp"
#include "study/moves.hpp"
#include "study/teaching.hpp"
#include "toolbox/desk.hpp"
#include "toolbox/exercising.hpp"
#include "toolbox/reviewing.hpp"
#include "toolbox/searching.hpp"
#include "toolbox/study_room.hpp"
#include "toolbox/studying.hpp"

namespace rookery {
namespace {

constexpr int kMostLessons = 20;
constexpr std::size_t kLongestSpeech = 2000;

bool holds_several_games(std::string_view pgn) {
  constexpr std::size_t kEnough = std::size_t{1} << 18;
  return read_pgn(pgn.substr(0, kEnough)).size() > 1;
}

Result<std::optional<Color>> learners_side(const Arguments& arguments, const Json& review) {
  const std::string_view player = trim(arguments.text("player"));
  if (arguments.has("side") || player.empty()) return arguments.choice<Color>("side");
  for (const Color side : kColors) {
    if (equals_ignoring_case(review["tags"].value(std::string(title_of(side)), ""), player))
      return side;
  }
  return bad_request("This game does not name " + in_quotes(player) + " as White or Black.");
}

void make_lessons(const CallPtr& call, const Json& review) {
  if (review.value("state", "") != name_of(JobState::Done)) {
    Json status = review;
    status["message"] = "The review is not done. Call create_game_lessons with this job_id.";
    return call->reply(std::move(status));
  }
  if (!review.contains("moves"))
    return call->refuse(bad_request("That job is not the review of one game. Give pgn and game."));
  const Arguments& arguments = call->arguments;
  const auto side = learners_side(arguments, review);
  if (!side) return call->refuse(side.error());
  const LessonOrder order{
      *side, arguments.choice<Classification>("least").value_or(Classification::Mistake),
      std::size_t(arguments.integer("limit").value_or(kMostLessons))};
  study(
      call, [review, order](Sitting& sitting) { return add_game_lessons(sitting, review, order); },
      [call](Json made) {
        publish_change(*call);
        call->reply(std::move(made));
      });
}

void create_game_lessons(const CallPtr& call) {
  const Arguments& arguments = call->arguments;
  Json question = Json::object();
  if (const auto seconds = arguments.number("timeout_seconds"))
    question["timeout_seconds"] = *seconds;
  if (const auto game = arguments.integer("game")) {
    question["game"] = *game;
  } else if (holds_several_games(arguments.text("pgn"))) {
    question["game"] = 1;
    call->warn("The PGN has several games, and this is the first. Give game for another.");
  }
  consult(call, arguments.has("job_id") ? "analysis_job" : "review_game", question,
          [call](const Json& review) { make_lessons(call, review); });
}

Json turn_json(const Call& call, const Position& position, const Teaching& teaching,
               const LearnerProfile& profile, const Json& evidence) {
  return {{"intent", call.arguments.has("intent") ? call.arguments.text("intent") : "explain"},
          {"fen", to_exact_fen(position)},
          {"text", teaching.text},
          {"arrows", teaching.arrows},
          {"evidence", evidence},
          {"speech", speech_json(teaching.text, position, profile)}};
}

void teach(const CallPtr& call, const Position& position, const Json& evidence,
           const std::function<Teaching(Sitting&)>& words) {
  const auto compose = [call, position, evidence, words](Sitting& sitting) {
    return turn_json(*call, position, words(sitting), sitting.learner.profile, evidence);
  };
  study(call, compose, [call](Json turn) {
    call->services.desk.publish("tutor", turn);
    call->reply(std::move(turn));
  });
}

void give_hint(const CallPtr& call, const Task& task, const Line& solution, int level) {
  const Json hint = hint_json(task, solution, level);
  Teaching teaching{hint["text"]};
  if (hint.contains("arrow")) teaching.arrows.emplace_back(hint["arrow"])["color"] = "green";
  teach(call, solution.start(), hint, [teaching](Sitting& /*sitting*/) { return teaching; });
}

void judge_moves(const CallPtr& call, Line line, std::vector<std::string> moves) {
  if (moves.empty() && line.moves().empty())
    return call->refuse(bad_request("There is no move to judge: give move, or candidates."));
  if (moves.empty()) {
    const Move last = line.moves().back();
    line = line.prefix(line.moves().size() - 1);
    moves = {moves_text(line.position(), std::span(&last, 1))};
  }
  Json question = question_about(line);
  question["candidates"] = moves;
  consult(call, "evaluate_move", question, [call, position = line.position()](const Json& found) {
    teach(call, position, found,
          [found](Sitting& sitting) { return verdicts_of(sitting.learner.profile, found); });
  });
}

void discuss(const CallPtr& call, const Line& line, std::vector<std::string> moves) {
  const std::string& intent = call->arguments.text("intent");
  if (intent == "compare" || intent == "review") return judge_moves(call, line, std::move(moves));
  analyze_line(call, line, [call, line, is_hint = intent == "hint"](const Json& analysis) {
    if (!is_hint) {
      return teach(call, line.position(), analysis, [line, analysis](Sitting& sitting) {
        return explanation_of(sitting, line, analysis);
      });
    }
    const Task task = position_task(line, analysis);
    give_hint(call, task, *continued(Line(line.position()), task.solution),
              call->arguments.integer("level").value_or(1));
  });
}

// Whatever is asked about a position that is still to be solved, the answer is its next hint.
void tutor_turn(const CallPtr& call) {
  const auto line = study_line(*call);
  if (!line) return call->refuse(line.error());
  const bool is_named = call->arguments.has("exercise_id");
  const auto meant = std::make_shared<std::optional<Exercise>>();
  const auto find = [call, line = *line, is_named, meant](Sitting& sitting) -> Result<Json> {
    auto exercise = Exercise::load(sitting, call->arguments.text("exercise_id"));
    if (!exercise && is_named) return fail(exercise.error());
    meant->reset();
    if (!exercise ||
        (names_line(*call) && exercise->line().position().key() != line.position().key()))
      return Json();
    if (!exercise->is_done) exercise->take_hint(sitting);
    exercise->save(sitting);
    if (!exercise->is_done || !names_line(*call)) *meant = std::move(*exercise);
    return Json();
  };
  study(call, find, [call, line = *line, meant](const Json& /*nothing*/) {
    std::vector<std::string> moves = call->arguments.texts("candidates");
    if (call->arguments.has("move")) moves.insert(moves.begin(), call->arguments.text("move"));
    if (!*meant) return discuss(call, line, std::move(moves));
    const Exercise& exercise = **meant;
    if (exercise.is_done) {
      if (moves.empty()) moves.emplace_back(split_words(exercise.played)[0]);
      return discuss(call, exercise.setting(), std::move(moves));
    }
    show_exercise(*call, exercise);
    give_hint(call, exercise.task, exercise.solution(), exercise.hints);
  });
}

void add_sound(const CallPtr& call, const Json& plan, const LearnerProfile& profile) {
  std::vector<std::string> sentences;
  for (const Json& segment : plan["segments"]) sentences.push_back(segment["text"]);
  const auto reply = [call, plan](const Result<std::string>& sound) {
    Json data = plan;
    data["audio"] = sound ? Json{{"mimeType", "audio/wav"}, {"base64", *sound}} : Json();
    if (!sound) data["message"] = sound.error().message;
    call->reply(std::move(data));
  };
  call->hold(call->services.study.ports.voice->speak(join(sentences, "\n"), profile, reply));
}

void speak(const CallPtr& call) {
  const auto line = study_line(*call);
  if (!line) return call->refuse(line.error());
  if (trim(call->arguments.text("text")).empty())
    return call->refuse(bad_request("text is empty."));
  const auto position = names_line(*call) ? std::optional(line->position()) : std::nullopt;
  const auto profile = std::make_shared<LearnerProfile>();
  const auto plan = [call, position, profile](Sitting& sitting) {
    *profile = sitting.learner.profile;
    return speech_json(call->arguments.text("text"), position, *profile);
  };
  study(call, plan, [call, profile](Json planned) {
    call->services.desk.publish("speech", planned);
    if (call->services.study.ports.voice == nullptr || call->arguments.flag("audio") == false)
      return call->reply(std::move(planned));
    add_sound(call, planned, *profile);
  });
}

}  // namespace

void add_tutor_tools(std::vector<Tool>& tools) {
  using namespace parameter;
  add_study_tool(
      tools,
      {
          .name = "create_game_lessons",
          .description = "Review a game and make its errors into lessons, due today, for "
                         "start_exercise. Give side or player, or you get both sides' errors.",
          .parameters = {document("pgn", "Default: the analysis board, or the open game"),
                         text("game_id", 256, "A game played here, instead of pgn"),
                         text("job_id", 64, "A review's jobId, instead of pgn"),
                         integer("game", 1, 1e7, "Which game of the PGN, from 1"), side("side"),
                         text("player", 255, "The learner's name in the game"),
                         choice("least", {"inaccuracy", "mistake", "blunder"}, "Default mistake"),
                         integer("limit", 1, kMostLessons, "The worst come first"),
                         profile_parameter("Default quick"), timeout_parameter()},
          .run = create_game_lessons,
          .needs = Assistance::Engine,
      });
  add_study_tool(
      tools, {
                 .name = "tutor_turn",
                 .description =
                     "Short teaching text in the learner's style, with its engine evidence, arrows "
                     "and a speech plan: explain a position, hint, compare candidates, or review a "
                     "move (default the last). Without fen or moves it is about the latest "
                     "exercise. An unsolved exercise only ever gets its next hint.",
                 .parameters = with_line_parameters(
                     {choice("intent", {"explain", "hint", "compare", "review"}, "Default explain"),
                      move("move", "To review"), list_of(move("candidates", "To compare"), 7),
                      integer("level", 1, kLastHint, "Of a hint outside an exercise"),
                      exercise_parameter(), profile_parameter("Default quick")}),
                 .run = tutor_turn,
                 .needs = Assistance::Engine,
             });
  add_study_tool(
      tools, {
                 .name = "speak",
                 .description =
                     "Say text aloud, with its moves as unambiguous words. The page speaks it; a "
                     "relay returns WAV audio if it has espeak-ng. Give the position that the "
                     "moves are played from.",
                 .parameters = with_line_parameters({text("text", kLongestSpeech, "").required(),
                                                     flag("audio", "false: only the words")}),
                 .run = speak,
                 .is_read_only = true,
             });
}

}  // namespace rookery
