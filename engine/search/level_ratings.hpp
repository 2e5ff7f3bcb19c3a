#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

namespace rookery {

/// What each level is taken to be worth, from level 1 on. Level 10 plays as well as the machine
/// lets it, and so anchors nothing.
using Ladder = std::array<double, 9>;

[[nodiscard]] inline std::optional<double> rating_on(const Ladder& ladder, double level) {
  if (level > double(ladder.size())) return std::nullopt;
  const auto lower = std::min(std::size_t(level) - 1, ladder.size() - 2);
  return std::lerp(ladder[lower], ladder[lower + 1], level - 1 - double(lower));
}

/// The scale of UCI_Elo. docs/engine.md has the matches behind the steps, which
/// have to be played again when the search or the levels change.
inline constexpr Ladder kLevelRatings = {0, 350, 770, 1190, 1420, 1860, 2240, 2500, 2870};

}  // namespace rookery
