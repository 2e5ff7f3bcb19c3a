#pragma once

#include <vector>

#include "vision/crossings.hpp"

namespace rookery::vision {

/// Crossings that lie in rows and columns, falling and rising by turns.
struct Lattice {
  struct Node {
    int column;
    int row;
    int crossing;
  };

  /// Grows outwards from the crossing at the guess's origin, for as long as more are found.
  [[nodiscard]] static Lattice grow(const Crossings& crossings, int seed, const Frame& guess);

  /// Fitted to the nodes. Its origin is the seed.
  Frame frame;
  std::vector<Node> nodes;
};

}  // namespace rookery::vision
