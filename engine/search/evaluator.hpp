#pragma once

#include <vector>

#include "rules/position.hpp"
#include "search/score.hpp"

namespace rookery {

/// The static evaluation: a weighted sum of features, blended from middlegame to endgame.
class Evaluator {
 public:
  /// For the side to move.
  [[nodiscard]] Score evaluate(const Position& position);

 private:
  struct PawnEntry {
    Key key = 0;
    SquareSet passers;
    Tapered score;
  };
  static constexpr std::size_t kPawnEntries = std::size_t{1} << 14;

  const PawnEntry& pawn_entry(const Position& position);

  std::vector<PawnEntry> pawn_cache_ = std::vector<PawnEntry>(kPawnEntries);
};

}  // namespace rookery
