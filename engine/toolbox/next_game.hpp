#pragma once

#include "toolbox/visit.hpp"

/// The game that follows another on a relay: after a reset, or as a rematch.
namespace rookery {

/// Starts afresh with every seat open that somebody has to take, and ends the visitor's game.
void reset_game(const Visit& visit);

/// Seats the visitor in their finished game's rematch, which is made if there is none to join.
void take_rematch_seat(const Visit& visit);

/// Aborts the rematch that the opponent has offered.
void decline_rematch(const Visit& visit);

}  // namespace rookery
