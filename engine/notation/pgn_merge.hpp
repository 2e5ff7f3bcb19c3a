#pragma once

#include "notation/pgn_game.hpp"

namespace rookery {

/// Adds to `game` the tags, variations and notes that only `other` has. Nothing of its own changes:
/// its nodes keep their numbers, and a game that was played keeps its last move.
void add_notes(PgnGame& game, const PgnGame& other);

/// The same for two edits of `base`. A line of comment that either has changed or removed is gone.
void add_changes(PgnGame& game, const PgnGame& base, PgnGame other);

}  // namespace rookery
