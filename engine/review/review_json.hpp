#pragma once

#include "review/game_review.hpp"

namespace rookery {

/// The game's tags and result, and each side's accuracy and counts.
[[nodiscard]] Json review_summary_json(const PgnGame& game, const GameReview& review);

/// The summary, then the turning points, every move and the annotated PGN.
[[nodiscard]] Json review_json(const PgnGame& game, const GameReview& review);

}  // namespace rookery
