#pragma once

#include "review/game_review.hpp"

namespace rookery {

/// The game with its own notes and variations, and with the review's beside them. What an earlier
/// review wrote is taken out first.
[[nodiscard]] PgnGame annotated(PgnGame game, const GameReview& review);

}  // namespace rookery
