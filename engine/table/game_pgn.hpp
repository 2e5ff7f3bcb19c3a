#pragma once

#include <string>

#include "table/game.hpp"

namespace rookery {

/// A chess game as PGN. With `annotations` it holds the players' notes and clock times.
[[nodiscard]] std::string game_to_pgn(const Game& game, bool annotations);

}  // namespace rookery
