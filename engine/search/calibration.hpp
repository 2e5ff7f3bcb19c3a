#pragma once

#include <array>

#include "search/score.hpp"

/// The net overrates a small lead and underrates a large one. Scores are reported on the scale of
/// Lichess's analysed games instead, for which its formula of winning chances was fitted.
namespace rookery::calibration {

using Scale = std::array<Score, 7>;
inline constexpr Scale kSearched = {0, 220, 360, 540, 800, 1100, kMateBound};
inline constexpr Scale kReported = {0, 152, 260, 445, 800, 1380, kMateBound};

constexpr Score convert(Score score, const Scale& from, const Scale& to) {
  if (is_mate(score)) return score;
  if (score < 0) return -convert(-score, from, to);
  std::size_t above = 1;
  while (from[above] <= score) ++above;
  const std::size_t below = above - 1;
  return to[below] + (score - from[below]) * (to[above] - to[below]) / (from[above] - from[below]);
}

constexpr Score to_reported(Score searched) {
  return convert(searched, kSearched, kReported);
}
constexpr Score to_searched(Score reported) {
  return convert(reported, kReported, kSearched);
}

static_assert(to_reported(-290) == -206 && to_searched(-206) == -290);
static_assert(!is_mate(to_reported(kMateBound - 1)) && to_reported(kMate - 3) == kMate - 3);

}  // namespace rookery::calibration
