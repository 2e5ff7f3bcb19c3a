#pragma once

#include <string>

#include "notation/pgn_game.hpp"

namespace rookery {

/// Writes a game so that reading it back gives the same game. Lines end by column 80, except that
/// a comment is never broken.
[[nodiscard]] std::string write_pgn(const PgnGame& game);

}  // namespace rookery
