// The tool that takes a learner through a day's training.

#include "study/exercises/choosing.hpp"
#include "study/repertoire/drills.hpp"
#include "study/repertoire/repertoire.hpp"
#include "study/tools/parts.hpp"
#include "study/training/planning.hpp"
#include "study/training/summary.hpp"

namespace rookery {
namespace {

/// A session waits for so many games' reviews, so that even the first one knows some habits.
constexpr std::size_t kGamesAwaited = 5;

enum class TrainingAction : std::uint8_t { Next, Skip, More };
constexpr std::array<std::string_view, 3> names_of(TrainingAction /*tag*/) {
  return {"next", "skip", "more"};
}

struct TrainingRequest {
  TrainingAction action = TrainingAction::Next;
  std::size_t length = 12;
  std::optional<int> rating;
  std::optional<double> timeout_seconds;

  void list(Fields& fields) {
    fields("action", action,
           rule::about("Default next. skip leaves an open exercise; more starts another session"));
    fields("length", length, rule::between(3, 30, "Of a new session; default 12 exercises"));
    fields("rating", rating, rule::kPlayingRating);
    fields("timeout_seconds", timeout_seconds, rule::kTimeout);
  }
};

struct SessionStep {
  std::string title;
  ExerciseKind kind;
  Purpose purpose;
  IfAny<StepResult> result;

  ROOKERY_FIELDS(title, kind, purpose, result)
};

struct TrainingView {
  ExerciseState state;
  int done;
  int steps;
  IfAny<ExerciseView> exercise;
  /// Only at the session's start and end.
  IfAny<std::vector<SessionStep>> plan;
  IfAny<SessionSummary> summary;
  IfAny<std::string_view> message;

  ROOKERY_FIELDS(state, done, steps, exercise, plan, summary, message)
};

/// Says that a session has ended.
constexpr Event<TrainingView> kTrainingEvent{"training"};

StepResult result_of(const Exercise& exercise) {
  if (!exercise.is_done) return exercise.is_settled ? StepResult::Missed : StepResult::Skipped;
  if (exercise.is_independent) return StepResult::Solved;
  return exercise.answer.verdict == AnswerVerdict::Wrong ? StepResult::Missed : StepResult::Helped;
}

/// Takes a session one step on.
struct Trainer {
  Study& study;
  Call& call;
  LearnerContext& context;
  Session& session;

  /// The exercise that is now to be solved; nothing at the session's end.
  Task<std::optional<Exercise>> go_on(bool skips) {
    while (!session.is_over()) {
      SessionItem& item = session.items[session.current()];
      const auto exercise = record_in<Exercise>(
          co_await context.get(key_of(KeySpace::Exercises, {item.exercise_id})));
      if (!exercise) {
        item.result = co_await result_without_setting(item);
        if (!item.result) co_return co_await set(item);
      } else if (exercise->is_done || std::exchange(skips, false)) {
        item.result = result_of(*exercise);
        session.rating_change += exercise->rating_change;
      } else {
        context.put(context.key(KeySpace::LatestExercise), exercise->id);
        co_return exercise;
      }
    }
    co_return std::nullopt;
  }

  /// Since the session was planned, the learner may have solved it elsewhere, or changed the line.
  Task<std::optional<StepResult>> result_without_setting(SessionItem& item) {
    if (item.assignment.kind == ExerciseKind::Drill) {
      const Position start = (co_await item.assignment.setting()).position();
      const Line line = co_await continued(Line(start), item.assignment.solution);
      if (co_await is_prepared(context, line, start.turn())) co_return std::nullopt;
      const DrillOrder order{.least = Need::New};
      const std::vector<PickedLine> others = co_await pick_lines(study, context, order);
      if (others.empty()) co_return StepResult::Skipped;
      item.assignment = others[0].drill;
      co_return std::nullopt;
    }
    const auto card =
        record_in<Card>(co_await context.get(context.key(KeySpace::Cards, item.assignment.id)));
    if (!card || card->reviewed < context.today()) co_return std::nullopt;
    co_return card->was_helped ? StepResult::Helped : StepResult::Solved;
  }

  Task<std::optional<Exercise>> set(SessionItem& item) {
    Exercise exercise = co_await begin_exercise(study, call, context, item.assignment);
    exercise.training = {int(session.current()) + 1, int(session.items.size()), item.reason};
    exercise.save(context);
    item.exercise_id = exercise.id;
    co_return exercise;
  }
};

bool needs_new_session(const std::optional<Session>& session, TrainingAction action) {
  return !session || (action == TrainingAction::More && session->is_over());
}

Task<> await_first_reviews(Study& study, Call& call, std::optional<double> timeout_seconds) {
  const SharedCollection games = co_await study.library.open(call);
  co_await beats(
      study.library.reviewer.review(games, games->latest(kGamesAwaited), Profile::Instant),
      call.patience(timeout_seconds));
}

/// A learner who has said nothing of their strength, and has shown none, gets that of their games.
Task<> adopt_rating(Study& study, Call& call, LearnerContext& context, std::optional<int> given) {
  Learner& learner = context.learner;
  const bool is_unknown = learner.profile.playing_rating == 0 && learner.rated_puzzles == 0 &&
                          learner.profile.band == LearnerProfile().band;
  if (!given && is_unknown) given = co_await study.library.rating_of(call);
  if (!given) co_return;
  learner.set_playing_rating(*given);
  context.save_learner();
}

Task<TrainingView> view_of(LearnerContext& context, const Session& session,
                           const std::optional<Exercise>& exercise) {
  TrainingView view{exercise ? ExerciseState::Open : ExerciseState::Done, int(session.current()),
                    int(session.items.size())};
  if (exercise) view.exercise = ExerciseView::of(*exercise, context.call.site);
  if (!exercise) view.summary = co_await sum_up(context, session);
  if (exercise && view.done > 0) co_return view;
  view.plan.emplace();
  for (const SessionItem& item : session.items) {
    view.plan->push_back({item.assignment.title, item.assignment.kind, item.purpose});
    if (item.result) view.plan->back().result = *item.result;
  }
  if (context.learner.profile.playing_rating == 0)
    view.message = "Ask the learner for their rating, and give it to update_learner.";
  co_return view;
}

Task<TrainingView> daily_training(Study& study, Call& call,
                                  const ForLearner<TrainingRequest>& given) {
  LearnerContext looking = co_await study.open(call, given.learner);
  if (needs_new_session(co_await todays_session(looking), given.action))
    co_await await_first_reviews(study, call, given.timeout_seconds);
  TrainingView view;
  std::optional<Exercise> exercise;
  co_await study.change_learner(call, given.learner, [&](LearnerContext& context) -> Task<> {
    co_await adopt_rating(study, call, context, given.rating);
    std::optional<Session> session = co_await todays_session(context);
    if (needs_new_session(session, given.action))
      session = co_await plan_session(study, call, context, given.length);
    Trainer trainer{study, call, context, *session};
    exercise = co_await trainer.go_on(given.action == TrainingAction::Skip);
    context.put(context.key(KeySpace::Sessions), json_text(*session));
    view = co_await view_of(context, *session, exercise);
  });
  if (exercise) {
    show_exercise(*call.tab, *exercise);
  } else {
    call.tab->publish(kTrainingEvent, view);
    call.tab->publish(kStudyEvent, {looking.learner.name});
  }
  co_return view;
}

}  // namespace

void add_training_tool(Catalogue& catalogue) {
  catalogue.add_tool({"daily_training", "study",
                      "Today's session: what is due, the costliest habits of the user's games, and "
                      "new material. Each call sets its next exercise, once submit_answer has "
                      "finished the last. When state is done, summary says what was learned.",
                      daily_training, Tool::Changes, kNeedsEngine});
  catalogue.add_event(kTrainingEvent);
}

}  // namespace rookery
