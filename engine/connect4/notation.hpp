#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "connect4/grid.hpp"

namespace rookery::connect4 {

/// The rows from the top, as in a FEN, and the side to move: "7/7/7/7/7/3R3 y".
[[nodiscard]] std::string to_fen(const Grid& grid);
/// The side to move may be left out, since the discs tell it.
[[nodiscard]] Result<Grid> parse_fen(std::string_view text);

/// From the top, with R, Y and dots.
[[nodiscard]] std::vector<std::string> rows_of(const Grid& grid);

/// "1" to "7", for each column that has one of `cells`.
[[nodiscard]] std::vector<std::string> column_names(Cells cells);
/// Column and row as in chess, from "a1" at the bottom left to "g6".
[[nodiscard]] std::vector<std::string> cell_names(Cells cells);

/// Where the disc lands, for "4" or "column 4".
[[nodiscard]] Result<Cells> read_move(const Grid& grid, std::string_view text);

}  // namespace rookery::connect4
