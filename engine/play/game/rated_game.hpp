#pragma once

#include "play/game/game.hpp"

/// Who may have a rating, and which games count towards a person's.
namespace rookery {

[[nodiscard]] Result<> check_rating(const Seat& seat, Variant variant);

/// Whether a new game is a fair test: against a rated engine, from the start, with no evaluation.
[[nodiscard]] bool can_be_rated(const Game& game);

}  // namespace rookery
