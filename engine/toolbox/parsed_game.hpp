#pragma once

#include "base/json_fwd.hpp"
#include "notation/pgn_game.hpp"

namespace rookery {

/// A game as `parse_game` and `rookery parse` report it. With `annotations` it also holds the main
/// line's notes, and the whole game again as clean PGN.
[[nodiscard]] Json parsed_game_json(const PgnGame& game, bool annotations);

}  // namespace rookery
