#pragma once

#include <string>
#include <vector>

#include "connect4/grid.hpp"

namespace rookery::connect4 {

/// The rows from the top, over the columns' numbers.
[[nodiscard]] std::string diagram(const Grid& grid);

/// What either side could win with the next disc, a sentence each. The game is not over.
[[nodiscard]] std::vector<std::string> safety_report(const Grid& grid);

}  // namespace rookery::connect4
