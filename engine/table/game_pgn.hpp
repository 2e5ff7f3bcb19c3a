#pragma once

#include <string>

#include "table/game.hpp"

namespace rookery {

class OpeningBook;

/// Whether a model other than the seat's own made the move.
[[nodiscard]] bool is_by_another_model(const Game& game, const MoveRecord& move);

/// Only chess has PGN. With `annotations` it holds the players' notes and clock times.
[[nodiscard]] Result<std::string> game_to_pgn(const Game& game, bool annotations,
                                              const OpeningBook* openings);

}  // namespace rookery
