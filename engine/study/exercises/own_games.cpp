#include "study/exercises/own_games.hpp"

#include <fmt/format.h>

#include "notation/move_writer.hpp"
#include "study/endings/assessment.hpp"
#include "study/endings/play_out.hpp"
#include "study/exercises/finding.hpp"

namespace rookery {
namespace {

constexpr std::size_t kGamesSearched = 500;
/// Each of them takes the engine a second or so.
constexpr int kMostEndingsTried = 4;
// In centipawns. Between the two, a review does not tell a win from a draw.
constexpr Score kWon = 300;
constexpr Score kDrawn = 80;

/// What the review says that the move gave away.
std::optional<Goal> goal_lost_by(const MoveScores& scores) {
  if (scores.best >= kWon && scores.played <= kDrawn) return Goal::Win;
  if (std::abs(scores.best) <= kDrawn && scores.played <= -kWon) return Goal::Hold;
  return std::nullopt;
}

/// Nothing unless the engine is sure that the move changed the result.
Task<std::optional<Assignment>> ending_before(Study& study, Call& call, const GameLapse& found,
                                              Goal goal) {
  const Line before = found.game->line(found.lapse.ply - 1);
  const Position& position = before.position();
  const Move error = found.game->moves[found.lapse.ply - 1];
  const EndingResult then = co_await assess(study.analyzer, call, position);
  const EndingResult after = co_await assess(study.analyzer, call, position.after(error));
  if (!then.is_clear || !after.is_clear || goal_in(then.result) != goal ||
      reaches(goal, -after.result))
    co_return std::nullopt;
  // The game's own repetitions would count against the learner.
  const Position last = before.prefix(before.moves().size() - 1).position();
  Assignment ending = ending_with(Line(last).after(before.moves().back()), goal);
  const std::string& opponent = found.game->details.players[~position.turn()];
  const std::string played = line_to_text(position, std::span(&error, 1));
  ending.source = kOwnGames;
  ending.title = fmt::format("Your ending{}{}, move {}", opponent.empty() ? "" : " against ",
                             opponent, position.move_number());
  ending.prompt = goal == Goal::Win
                      ? fmt::format("You were winning, and {} let it go. Win it this time.", played)
                      : fmt::format("This was a draw, and {} lost it. Hold it this time.", played);
  co_return ending;
}

}  // namespace

Task<std::vector<GameLapse>> offer_lapses(LearnerContext& context, const Collection& games,
                                          const std::vector<GameLapse>& lapses, KeySpace known,
                                          LessonPicker& picker) {
  std::vector<GameLapse> had;
  std::set<std::string> seen;
  for (auto found = lapses.begin(); found != lapses.end() && picker.wants_more(); ++found) {
    const Position position = found->game->line(found->lapse.ply - 1).position();
    const std::string key = context.key(known, assignment_id(position, ExerciseKind::Lesson));
    if (!seen.insert(key).second) continue;
    if (!(co_await context.get(key)).empty()) {
      had.push_back(*found);
      continue;
    }
    const KeptReview review = co_await games.review_of(found->game);
    co_await picker.offer(review.view, found->lapse.ply - 1);
  }
  co_return had;
}

Task<std::optional<Assignment>> spoiled_ending(Study& study, Call& call, LearnerContext& context,
                                               const Texts& avoided) {
  const SharedCollection games = co_await study.library.open(call);
  int tried = 0;
  for (const SharedEntry& game : games->latest(kGamesSearched)) {
    // A game gives one ending: where it went wrong first.
    std::vector<GameLapse> lapses = lapses_in(*games, {game}, Classification::Mistake);
    std::erase_if(lapses, [&](const GameLapse& found) {
      return found.lapse.ply < 2 || !is_ending(game->line(found.lapse.ply - 1).position());
    });
    if (lapses.empty()) continue;
    const KeptReview review = co_await games->review_of(game);
    const GameLapse* first = nullptr;
    std::optional<Goal> goal;
    for (const GameLapse& found : lapses) {
      const auto lost = goal_lost_by(MoveScores::at(review.view, found.lapse.ply - 1));
      if (!lost || (first != nullptr && first->lapse.ply < found.lapse.ply)) continue;
      first = &found;
      goal = lost;
    }
    if (!goal) continue;
    const Position position = game->line(first->lapse.ply - 1).position();
    const std::string id = assignment_id(position, ExerciseKind::Ending);
    const std::string unclear = key_of(KeySpace::UnclearEndings, {id});
    if (recency_among(avoided, id) > 0 || !(co_await context.get(unclear)).empty() ||
        !(co_await context.get(context.key(KeySpace::Cards, id))).empty())
      continue;
    if (auto ending = co_await ending_before(study, call, *first, *goal)) co_return ending;
    context.put(unclear, "1");
    if (++tried == kMostEndingsTried) break;
  }
  co_return std::nullopt;
}

}  // namespace rookery
