#pragma once

#include <string>
#include <vector>

#include "rules/position.hpp"

namespace rookery::openings {

struct Opening {
  std::string eco;
  /// Such as "Family: Variation, Subvariation".
  std::string name;
  Position position;
};

/// For each opening, moves that lead to it from the start, or none if the search finds no way.
/// One that lies on a main line gets that line's moves. The result is the same on every platform.
[[nodiscard]] std::vector<std::vector<Move>> find_move_orders(
    const std::vector<Opening>& openings, const std::vector<std::vector<Move>>& main_lines);

}  // namespace rookery::openings
