#pragma once

#include "analysis/board/analysis_board.hpp"
#include "base/json_fwd.hpp"

namespace rookery {

/// For an agent: the place, the moves that lead to it and from it, and the whole game as PGN.
[[nodiscard]] Json analysis_board_json(const AnalysisBoard& board);

/// For the page: the same, with the tree in reading order and all that a board shows.
[[nodiscard]] Json analysis_snapshot_of(const AnalysisBoard& board);

}  // namespace rookery
