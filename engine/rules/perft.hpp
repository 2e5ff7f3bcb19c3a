#pragma once

#include <cstdint>
#include <vector>

#include "rules/position.hpp"

namespace rookery {

/// Counts the move sequences of a given length, the standard proof of a move generator.
class Perft {
 public:
  /// With memory it counts each transposition once, which brings deep counts within reach but
  /// says nothing about the generator's speed.
  explicit Perft(std::size_t cache_megabytes = 0);

  [[nodiscard]] std::uint64_t count(Position position, int depth) {
    return descend(position, depth);
  }

 private:
  struct Entry {
    Key key = 0;
    std::uint64_t leaves = 0;
  };

  std::uint64_t descend(Position& position, int depth);
  std::uint64_t sum_over_moves(Position& position, int depth);

  std::vector<Entry> cache_;
};

}  // namespace rookery
