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

struct Judgement {
  Classification classification;
  /// Absent where a mate is lost, allowed or delayed: no number of centipawns says that.
  std::optional<int> centipawn_loss;
  std::string note;

  [[nodiscard]] bool is_bad() const { return classification >= Classification::Inaccuracy; }
};

/// Judges a move by Lichess's thresholds. Both scores are the mover's, in the position before it.
[[nodiscard]] Judgement judge(Score best, Score played);

/// Whether they differ on how bad a move is. The shades of a sound move do not count.
[[nodiscard]] bool disagree(const Judgement& a, const Judgement& b);

/// Whether the next best move would have been a mistake that mattered.
[[nodiscard]] bool is_only_move(Score played, Score next_best);

}  // namespace rookery
