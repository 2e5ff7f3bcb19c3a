#include "review/game_review.hpp"

#include <algorithm>

#include "review/accuracy.hpp"
#include "review/evaluation.hpp"

namespace rookery {
namespace {

constexpr std::size_t kMostTurningPoints = 3;

/// By how many officers are left, and whether those of one side have come out.
Phase phase_of(const Position& position) {
  constexpr int kLastOpeningMove = 15;
  const int officers = (position.officers(White) | position.officers(Black)).count();
  if (officers <= 6) return Phase::Endgame;
  const auto has_developed = [&](Color side) {
    int at_home = 0;
    for (const Square square : position.pieces(side))
      at_home += int(square.rank() == home_rank(side));
    return at_home < 4;
  };
  const bool is_under_way = officers <= 10 || has_developed(White) || has_developed(Black) ||
                            position.move_number() > kLastOpeningMove;
  return is_under_way ? Phase::Middlegame : Phase::Opening;
}

/// 1 for a clear lead, -1 for the opponent's, and 0 for neither.
int leader_at(Score score) {
  const Outlook outlook = outlook_of(score);
  return int(outlook > Outlook::Level) - int(outlook < Outlook::Level);
}

std::vector<std::size_t> turning_points_of(const std::vector<ReviewedMove>& moves) {
  std::vector<std::size_t> points;
  for (std::size_t index = 0; index < moves.size(); ++index) {
    const ReviewedMove& move = moves[index];
    if (move.is_bad() && leader_at(move.best().score) != leader_at(move.played().score))
      points.push_back(index);
  }
  while (points.size() > kMostTurningPoints) {
    points.erase(std::max_element(points.begin(), points.end(), [&](std::size_t a, std::size_t b) {
      return moves[a].accuracy < moves[b].accuracy;
    }));
  }
  return points;
}

}  // namespace

GameReview review_of(EngineIdentity engine, std::vector<Verdict> verdicts) {
  GameReview review{std::move(engine)};
  if (verdicts.empty()) return review;
  std::vector<Score> for_white = {
      Evaluation(verdicts[0].best().score, verdicts[0].mover()).for_side(White)};
  for (const Verdict& verdict : verdicts)
    for_white.push_back(Evaluation(verdict.played().score, verdict.mover()).for_side(White));
  const std::vector<double> weights = move_weights(for_white);

  Phase phase = Phase::Opening;
  for (Verdict& verdict : verdicts) {
    const Score best = verdict.best().score;
    const Score played = verdict.played().score;
    const double accuracy = move_accuracy(verdict.credit.is_book ? played : best, played);
    const bool misses_win =
        verdict.is_bad() && outlook_of(best) == Outlook::Winning && leader_at(played) < 1;
    phase = std::max(phase, phase_of(verdict.position));
    review.moves.push_back(
        {std::move(verdict), phase, accuracy, weights[review.moves.size()], misses_win});
  }
  review.turning_points = turning_points_of(review.moves);
  return review;
}

}  // namespace rookery
