// The tool that makes lessons of the errors in games.

#include "base/folding.hpp"
#include "notation/pgn_reader.hpp"
#include "study/exercises/lessons.hpp"
#include "study/exercises/own_games.hpp"
#include "study/tools/parts.hpp"

namespace rookery {
namespace {

struct LessonRequest {
  Analyzer::ReviewRequest review;
  std::string job_id;
  std::optional<std::size_t> latest;
  std::optional<Habit> habit;
  std::string player;
  LessonOrder order;
  std::optional<int> rating;
  std::optional<double> timeout_seconds;

  void list(Fields& fields) {
    fields("pgn", review.pgn,
           rule::kDocument.about("Default: the analysis board, or the open game"));
    fields("game_id", review.game_id, rule::kKeptGame);
    fields("latest", latest,
           rule::between(1, 2000, "So many of the user's games in the library").clamped());
    fields("habit", habit, rule::about("Only errors of this kind in those games"));
    fields("job_id", job_id, rule::text(64, "A review's jobId, instead of pgn"));
    fields("game", review.game, rule::kGameNumber.about("Which game of the PGN, from 1"));
    fields("side", order.side, rule::kSide);
    fields("player", player, rule::kPlayerName.about("The learner's name in the game"));
    fields("least", order.least, rule::one_of("inaccuracy mistake blunder", "Default mistake"));
    fields("limit", order.limit,
           rule::between(1, LessonOrder().limit, "The worst avoidable ones first"));
    fields("rating", rating, rule::kOwnRating);
    fields("profile", review.effort.profile, rule::about("Default quick"));
    fields("timeout_seconds", timeout_seconds, rule::kTimeout);
  }
};

Task<std::string> review_one_game(Study& study, Call& call, Analyzer::ReviewRequest review) {
  constexpr std::size_t kEnough = std::size_t{1} << 18;
  const auto has_several = [head = review.pgn.substr(0, kEnough)] {
    return read_pgn(head).size() > 1;
  };
  if (review.game == 0 && co_await offload(call.host.pool, has_several)) {
    review.game = 1;
    call.warn("The PGN has several games, and this is the first. Give game for another.");
  }
  co_return co_await study.analyzer.start_review(call, std::move(review));
}

Result<Color> side_played_by(std::string_view player, Dictionary<std::string> tags) {
  for (const Color side : kColors) {
    if (name_key(tags[title_of(side)]) == name_key(player)) return side;
  }
  return bad_request("This game does not name " + in_quotes(player) + " as White or Black.");
}

using LessonsOrJob = std::variant<std::vector<Assignment>, JobView>;

Task<LessonsOrJob> lessons_from_job(Study& study, Call& call, const LessonRequest& given,
                                    LessonOrder order) {
  std::string id = given.job_id;
  if (id.empty()) id = co_await review_one_game(study, call, given.review);
  JobView job = co_await study.analyzer.await_job(call, id, given.timeout_seconds);
  if (job.status.state != JobState::Done) {
    job.message = "The review is not done. Call create_game_lessons with this job_id.";
    co_return job;
  }
  if (!job.result || !job.result->one)
    co_return bad_request("That job is not the review of one game. Give pgn and game.");
  if (const std::string_view player = trim(given.player); !order.side && !player.empty())
    order.side = co_await side_played_by(player, job.result->one->summary.tags);
  const PersonalAdvice advice = co_await study.analyzer.advice_for(call, given.rating);
  co_return co_await lessons_of(*job.result->one, order, advice, id);
}

/// The library may have reviewed the game already, and knows the user's side in it.
Task<LessonsOrJob> lessons_from_game(Study& study, Call& call, const LessonRequest& given) {
  LessonOrder order = given.order;
  const Analyzer::ReviewRequest& asked = given.review;
  if (asked.game_id.empty() || !asked.pgn.empty() || !given.player.empty())
    co_return co_await lessons_from_job(study, call, given, order);
  const SharedCollection games = co_await study.library.open(call);
  const SharedEntry game = games->find(asked.game_id).value_or(nullptr);
  // A game played here gives both sides' errors, as it does while it is not in the library.
  if (game && !order.side && !game->details.was_played_here()) order.side = games->side_in(*game);
  if (!game || !game->review ||
      game->review->profile < asked.effort.profile.value_or(Profile::Instant))
    co_return co_await lessons_from_job(study, call, given, order);
  const KeptReview review = co_await games->review_of(game);
  const PersonalAdvice advice = co_await study.analyzer.advice_for(call, given.rating);
  co_return co_await lessons_of(review.view, order, advice);
}

/// The costliest errors that the learner has no lesson of yet, and then those that they have.
Task<std::vector<Assignment>> lessons_from_library(Study& study, Call& call,
                                                   const ForLearner<LessonRequest>& given) {
  const SharedCollection games = co_await study.library.open(call);
  if (games->latest(1).empty())
    co_return fail("not_found", "The library has no game of the user's: see import_games.");
  const std::vector<SharedEntry> awaited =
      games->latest(given.latest.value_or(Library::kUsualGamesAwaited));
  if (given.timeout_seconds != 0 &&
      !co_await beats(study.library.reviewer.review(games, awaited, Profile::Quick),
                      call.patience(given.timeout_seconds)))
    call.warn("Some of these games are not reviewed yet. Call again later for their lessons.");
  std::vector<GameLapse> lapses = lapses_in(
      *games, games->latest(given.latest.value_or(Library::kUsualGames)), given.order.least);
  std::erase_if(lapses, [&](const GameLapse& found) {
    return given.habit.value_or(found.lapse.habit) != found.lapse.habit ||
           (given.order.side && given.order.side != games->side_in(*found.game));
  });
  LearnerContext context = co_await study.open(call, given.learner);
  const PersonalAdvice advice = co_await study.analyzer.advice_for(call, given.rating);
  LessonPicker picker(advice, given.order.limit);
  const std::vector<GameLapse> known =
      co_await offer_lapses(context, *games, lapses, KeySpace::Lessons, picker);
  std::vector<Assignment> lessons = picker.picked();
  for (auto found = known.begin(); found != known.end() && int(lessons.size()) < given.order.limit;
       ++found) {
    const KeptReview review = co_await games->review_of(found->game);
    lessons.push_back(co_await lesson_of(review.view, found->lapse.ply - 1));
  }
  co_return lessons;
}

Task<std::variant<GameLessons, JobView>> create_game_lessons(
    Study& study, Call& call, const ForLearner<LessonRequest>& given) {
  // A caller who may not use the learner is refused before the engine is put to work.
  const std::string learner = (co_await study.open(call, given.learner)).learner.name;
  LessonsOrJob found;
  if (!given.latest && !given.habit) {
    found = co_await lessons_from_game(study, call, given);
  } else if (given.review.pgn.empty() && given.review.game_id.empty() && given.job_id.empty() &&
             given.player.empty()) {
    found = co_await lessons_from_library(study, call, given);
  } else {
    co_return bad_request(
        "latest and habit take the user's own games, so give no pgn, game_id, job_id or player.");
  }
  if (const auto* job = std::get_if<JobView>(&found)) co_return *job;
  GameLessons made;
  co_await study.change_learner(call, learner, [&](LearnerContext& context) {
    return assign_to(made, add_lessons(context, std::get<0>(found)));
  });
  call.tab->publish(kStudyEvent, {learner});
  co_return made;
}

}  // namespace

void add_lesson_tool(Catalogue& catalogue) {
  catalogue.add_tool({"create_game_lessons", "study",
                      "Make errors into lessons, due today, for start_exercise: those of one game, "
                      "or with latest or habit the costliest of many. "
                      "For a PGN give side or player, or you get both sides' errors.",
                      create_game_lessons, Tool::Changes, kNeedsEngine});
}

}  // namespace rookery
