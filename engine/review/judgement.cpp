#include "review/judgement.hpp"

#include <cmath>

#include <fmt/format.h>

#include "review/evaluation.hpp"

namespace rookery {
namespace {

/// A mate matters less where the game is decided either way.
Classification by_remaining_margin(Score margin) {
  if (margin > 999) return Classification::Inaccuracy;
  return margin > 700 ? Classification::Mistake : Classification::Blunder;
}

Judgement judge_mates(Score best, Score played) {
  if (played >= kMateBound) return {Classification::Excellent, {}, "Still mates, but more slowly."};
  if (best <= -kMateBound) return {Classification::Good, {}, "Mate could only have been delayed."};
  if (played <= -kMateBound) return {by_remaining_margin(-best), {}, "Allows a forced mate."};
  return {by_remaining_margin(played), {}, "Lets a forced mate slip."};
}

Classification by_lost_chances(double lost) {
  if (lost >= kBlunderLoss) return Classification::Blunder;
  if (lost >= kMistakeLoss) return Classification::Mistake;
  if (lost >= kInaccuracyLoss) return Classification::Inaccuracy;
  return lost >= 0.04 ? Classification::Good : Classification::Excellent;
}

}  // namespace

Judgement judge(Score best, Score played) {
  if (played >= best) return {Classification::Best, 0, "No better move was found."};
  if (is_mate(best) || is_mate(played)) return judge_mates(best, played);
  const double lost = winning_chances(best) - winning_chances(played);
  return {by_lost_chances(lost), best - played,
          fmt::format("Lowers the winning chances by {} in 100.", std::lround(50 * lost))};
}

bool is_only_move(Score played, Score next_best) {
  constexpr double kStillWinning = 0.5;
  const double chances = winning_chances(next_best);
  return chances < kStillWinning &&
         by_lost_chances(winning_chances(played) - chances) >= Classification::Mistake;
}

}  // namespace rookery
