#pragma once

#include "search/score.hpp"

namespace rookery {

/// In thousandths, for the side to move.
struct OutcomeOdds {
  int win;
  int draw;
  int loss;
};

/// How the engine's games against itself end, from positions with this reported score.
[[nodiscard]] OutcomeOdds odds_of(Score score);

/// Lichess's measure of a score between people, from -1 (lost) to 1 (won).
[[nodiscard]] double winning_chances(Score score);

}  // namespace rookery
