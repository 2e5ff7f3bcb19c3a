#pragma once

#include "notation/pgn_game.hpp"

namespace rookery {

/// Adds to `game` the tags, variations and notes that only `other` has. Nothing of its own changes:
/// its nodes keep their numbers, and a game that was played keeps its last move.
void add_notes(PgnGame& game, const PgnGame& other);

}  // namespace rookery
