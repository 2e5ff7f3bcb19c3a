#pragma once

#include "insight/commentary/finding.hpp"

namespace rookery::commentary {

/// Proves and refutes short mates by trying every move, within one allowance of work.
class MateProver {
 public:
  /// Whether `side`, whoever is to move, mates by force within so many moves.
  [[nodiscard]] Finding mates(const Position& position, Color side, int moves);

 private:
  bool mates_within(const Position& position, int moves);
  bool is_mated_within(const Position& position, int moves);

  int positions_left_ = 3'000'000;
};

}  // namespace rookery::commentary
