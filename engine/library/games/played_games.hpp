#pragma once

#include "library/games/collection.hpp"
#include "play/play.hpp"

namespace rookery {

/// Copies the games of chess that have ended at the table into a collection, once each: those in
/// which the caller held a seat or, with `takes_all`, every one that is not an arena's.
Task<> add_played_games(Play& play, Collection& games, const Principal& who, bool takes_all);

}  // namespace rookery
