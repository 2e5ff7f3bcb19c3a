#pragma once

#include <optional>

namespace rookery {

/// Centipawns for the side to move. A mate is `kMate` less its distance in plies.
using Score = int;

inline constexpr int kMaxPly = 120;
inline constexpr Score kDraw = 0;
inline constexpr Score kMate = 32000;
inline constexpr Score kInfinite = kMate + 1;
inline constexpr Score kMateBound = kMate - 2 * kMaxPly;
/// The least score of an ending that is known to be won.
inline constexpr Score kKnownWin = 1000;

constexpr Score mated_in(int ply) {
  return -kMate + ply;
}
constexpr bool is_mate(Score score) {
  return score >= kMateBound || score <= -kMateBound;
}

/// Full moves to mate, negative where the side to move is the one mated.
constexpr std::optional<int> moves_to_mate(Score score) {
  if (!is_mate(score)) return std::nullopt;
  return score > 0 ? (kMate - score + 1) / 2 : -(kMate + score + 1) / 2;
}

}  // namespace rookery
