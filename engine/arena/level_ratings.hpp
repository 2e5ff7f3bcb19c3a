#pragma once

#include <array>

namespace rookery {

/// The arena's scale: what each engine level is taken to be worth, from level 1 on. Level 10 plays
/// as well as the machine lets it, and so anchors nothing. docs/engine.md has the matches behind
/// the steps, which have to be played again when the search or the levels change.
inline constexpr std::array<double, 9> kLevelRatings = {0,    590,  980,  1180, 1360,
                                                        1620, 2280, 2920, 3480};

}  // namespace rookery
