// The tools that set an exercise, give its hints and judge its answers.

#include "study/endings/play_out.hpp"
#include "study/exercises/choosing.hpp"
#include "study/exercises/judging.hpp"
#include "study/exercises/lessons.hpp"
#include "study/learners/ownership.hpp"
#include "study/repertoire/drills.hpp"
#include "study/tools/parts.hpp"

namespace rookery {
namespace {

struct ExerciseRequest : Study::ExerciseChoice {
  StudyLineArguments position;
  AssignmentQuery query;
  Profile profile = Profile::Quick;

  void list(Fields& fields) {
    position.list(fields);
    fields("kind", query.kind);
    fields("id", query.id, rule::text(128, "A lesson's, review's, ending's or puzzle's id"));
    fields("exercise_id", exercise_id, rule::text(64, "Go on with this one"));
    fields("due", query.only_due, rule::about("Only what is due"));
    fields("theme", query.theme, rule::text(60, "A Lichess theme, such as fork"));
    fields("rating", query.rating, rule::kPuzzleRating.about("Near this"));
    fields("min_rating", query.least_rating, rule::kPuzzleRating);
    fields("max_rating", query.most_rating, rule::kPuzzleRating);
    fields("topic", query.topic, rule::text(60, "A guided lesson; get_progress lists them"));
    fields("side", query.side, rule::kSide);
    fields("chapter", query.chapter, rule::kChapter);
    fields("source", query.source, rule::text(255, "The next exercise of an imported PGN"));
    fields("profile", profile, rule::about("For a position; default quick"));
    fields("learner", learner, rule::kLearner);
  }
};

Task<Assignment> assignment_at(Study& study, Call& call, LearnerContext& context, const Line& line,
                               const ExerciseRequest& given) {
  if (given.query.kind == ExerciseKind::Drill) {
    if (auto drill = co_await drill_at(study, context, line.position()))
      co_return std::move(*drill);
    co_return fail("not_found", "The repertoire has no move for the side to move here.");
  }
  if (given.query.kind == ExerciseKind::Ending) co_return co_await ending_after(study, call, line);
  co_return position_assignment(line, co_await study.analyzer.analyze(call, line, given.profile));
}

Task<Exercise> set_exercise(Study& study, Call& call, const ExerciseRequest& given) {
  std::optional<Line> line;
  const StudyLineArguments& position = given.position;
  if (!position.fen.empty() || position.place.is_given() ||
      !position.moves.value_or(Texts()).empty())
    line = co_await position.line(call);
  AssignmentQuery query = given.query;
  for (std::string* text : {&query.theme, &query.topic, &query.chapter, &query.source})
    *text = on_one_line(*text);
  Exercise exercise;
  co_await study.change_learner(call, given.learner, [&](LearnerContext& context) -> Task<> {
    Task<Assignment> choosing = line ? assignment_at(study, call, context, *line, given)
                                     : choose_assignment(study, call, context, query);
    const Assignment chosen = co_await std::move(choosing);
    exercise = co_await begin_exercise(study, call, context, chosen);
  });
  co_return exercise;
}

/// Its id is enough to go on with it, but only one who may use its learner makes it their latest.
Task<Exercise> resume_exercise(Study& study, Call& call, const ExerciseRequest& given) {
  co_return co_await study.change_exercise(
      call, given, [&](LearnerContext& context, Exercise& exercise) -> Task<> {
        if (co_await attempt(authorize_learners(context, call, {exercise.learner})))
          context.put(context.key(KeySpace::LatestExercise), exercise.id);
      });
}

Task<ExerciseView> start_exercise(Study& study, Call& call, const ExerciseRequest& given) {
  const auto open = given.exercise_id.empty() ? set_exercise : resume_exercise;
  const Exercise exercise = co_await open(study, call, given);
  show_exercise(*call.tab, exercise);
  co_return ExerciseView::of(exercise, call.site);
}

struct ExerciseQuery : Study::ExerciseChoice {
  void list(Fields& fields) {
    fields("exercise_id", exercise_id, rule::kExerciseId);
    fields("learner", learner, rule::kLearner);
  }
};

struct ExerciseHint {
  std::string exercise_id;
  Spread<Hint> hint;

  ROOKERY_FIELDS(exercise_id, hint)
};

Task<ExerciseHint> get_hint(Study& study, Call& call, const ExerciseQuery& given) {
  const auto take_hint = [](LearnerContext& context, Exercise& exercise) -> Task<> {
    co_await exercise.require_open();
    co_await exercise.take_hint(context);
  };
  const Exercise helped = co_await study.change_exercise(call, given, take_hint);
  co_return {helped.id, Hint::of(helped.assignment, helped.solution(), helped.hints)};
}

struct Submission : Study::ExerciseChoice {
  std::string move;
  bool wait = false;
  std::optional<double> timeout_seconds;
  Profile profile = Profile::Quick;

  void list(Fields& fields) {
    fields("exercise_id", exercise_id, rule::kExerciseId);
    fields("move", move, rule::kMove.about("SAN or UCI"));
    fields("wait", wait);
    fields("timeout_seconds", timeout_seconds, rule::kTimeout);
    fields("profile", profile, rule::about("To check other moves; default quick"));
    fields("learner", learner, rule::kLearner);
  }
};

struct AnsweredExercise {
  Spread<std::optional<JudgedAnswer>> answer;
  IfAny<Refutation> refutation;
  Spread<ExerciseView> exercise;
  IfAny<AskedQuestion> question;

  ROOKERY_FIELDS(answer, refutation, exercise, question)
};

std::string topic_of(const Exercise& exercise) {
  return learner_topic(exercise.learner);
}

Task<AnsweredExercise> tell_answer(Study& study, Call& call, const Exercise& exercise) {
  AnsweredExercise told{exercise.last_answer(), {}, ExerciseView::of(exercise, call.site)};
  // The answer is recorded, and has to be told even if the engine is busy.
  if (exercise.answer.verdict == AnswerVerdict::Wrong && !exercise.is_done) {
    told.refutation =
        (co_await attempt(refute(study.analyzer, call, exercise.line(), exercise.answer.move)))
            .value_or(std::nullopt);
  }
  told.question = call.hear_question(topic_of(exercise));
  co_return told;
}

struct UnansweredExercise {
  std::string exercise_id;
  IfAny<AskedQuestion> question;
  std::string_view outcome = question ? "question" : "timeout";
  std::string_view message = "The learner has not answered yet. Call again to go on waiting.";

  ROOKERY_FIELDS(outcome, exercise_id, message, question)
};

using SubmissionResult = std::variant<AnsweredExercise, UnansweredExercise>;

/// Each answer on the board is told to one waiting caller.
Task<SubmissionResult> wait_for_answer(Study& study, Call& call, const Submission& given) {
  const Exercise awaited = co_await study.find_exercise(call, given);
  const std::string& id = awaited.id;
  bool has_news = false;
  const Pending listening =
      study.answered.listen([&](const std::string& answered) { has_news |= answered == id; });
  bool was_unheard = false;
  const auto hear = [&](LearnerContext& /*context*/, Exercise& exercise) -> Task<> {
    was_unheard = std::exchange(exercise.is_answer_unheard, false);
    co_return;
  };
  const auto give_up = [&]() -> Task<> {
    co_await beats(call.patience(given.timeout_seconds), call.new_question(topic_of(awaited)));
  };
  for (bool may_wait = true; may_wait;) {
    const Exercise exercise = co_await study.change_exercise(call, {id}, hear);
    if (was_unheard || exercise.is_done) co_return co_await tell_answer(study, call, exercise);
    may_wait = co_await beats(study.answered.until([&] { return std::exchange(has_news, false); }),
                              give_up());
  }
  co_return UnansweredExercise{id, call.hear_question(topic_of(awaited))};
}

Task<SubmissionResult> submit_answer(Study& study, Call& call, const Submission& given) {
  if (!given.move.empty()) {
    const Exercise judged =
        co_await judge_answer(study, call, given, given.move, given.profile, false);
    co_return co_await tell_answer(study, call, judged);
  }
  if (given.wait) co_return co_await wait_for_answer(study, call, given);
  co_return bad_request("move is missing: give it, or wait: true for the learner's own.");
}

struct BoardSubmission : Submission {
  void list(Fields& fields) {
    fields("exercise_id", exercise_id, rule::kExerciseId);
    fields("move", move, rule::kMove.required());
    fields("learner", learner, rule::kLearner);
  }
};

Task<ExerciseSnapshot> answer_on_board(Study& study, Call& call, const BoardSubmission& given) {
  const Exercise exercise =
      co_await judge_answer(study, call, given, given.move, given.profile, true);
  study.answered.emit(exercise.id);
  co_return ExerciseSnapshot::of(exercise);
}

struct FoundExercise {
  std::optional<ExerciseSnapshot> exercise;

  ROOKERY_FIELDS(exercise)
};

Task<FoundExercise> look_at_exercise(Study& study, Call& call, const ExerciseQuery& given) {
  const Result<Exercise> found = co_await attempt(study.find_exercise(call, given));
  if (found) co_return {ExerciseSnapshot::of(*found)};
  if (found.error().code != "not_found") co_return fail(found.error());
  co_return {};
}

}  // namespace

void add_exercise_tools(Catalogue& catalogue) {
  catalogue.add_tool(
      {"start_exercise", "study",
       "Set an exercise on the learner's board, without its answer: a puzzle, a repertoire drill "
       "(a whole line), an ending to play out, a lesson (from their games, or guided by topic), or "
       "any position. With no arguments: what is due, else a puzzle at their rating.",
       start_exercise, Tool::Changes, kNeedsEngine});
  catalogue.add_tool({"get_hint", "study",
                      "The next hint: the concept, then the piece, the move, the line. After any "
                      "hint the exercise earns no independent credit, and is due tomorrow.",
                      get_hint, Tool::Changes, kNeedsEngine});
  catalogue.add_tool({"submit_answer", "study",
                      "Judge the learner's move: correct, alternative (sound, but not the one "
                      "meant), inconclusive (no failure) or wrong, with its refutation. Go on "
                      "until state is done. With "
                      "wait, wait for the move that they make on their own board.",
                      submit_answer, Tool::Changes, kNeedsEngine});
  catalogue.add_control({.name = "study.exercise", .run = look_at_exercise, .is_remote = true});
  catalogue.add_control({.name = "study.answer", .run = answer_on_board, .is_remote = true});
}

}  // namespace rookery
