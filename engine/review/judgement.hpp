#pragma once

#include <array>
#include <optional>
#include <string>

#include "base/names.hpp"
#include "search/score.hpp"

namespace rookery {

enum class Classification : std::uint8_t { Best, Excellent, Good, Inaccuracy, Mistake, Blunder };
constexpr std::array<std::string_view, 6> names_of(Classification /*tag*/) {
  return {"best", "excellent", "good", "inaccuracy", "mistake", "blunder"};
}

/// Lichess's thresholds, in winning chances from -1 to 1.
inline constexpr double kInaccuracyLoss = 0.1;
inline constexpr double kMistakeLoss = 0.2;
inline constexpr double kBlunderLoss = 0.3;

struct Judgement {
  Classification classification;
  /// Absent where a mate is lost, allowed or delayed: no number of centipawns says that.
  std::optional<int> centipawn_loss;
  std::string note;

  [[nodiscard]] bool is_bad() const { return classification >= Classification::Inaccuracy; }
};

/// Judges a move by Lichess's thresholds. Both scores are the mover's, in the position before it.
[[nodiscard]] Judgement judge(Score best, Score played);

/// Whether the next best move would have been a mistake that mattered.
[[nodiscard]] bool is_only_move(Score played, Score next_best);

}  // namespace rookery
