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
};

/// Judges a move by Lichess's thresholds. Both scores are the mover's, in the position before it.
[[nodiscard]] Judgement judge(Score best, Score played);

}  // namespace rookery
