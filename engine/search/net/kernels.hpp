#pragma once

#include <string_view>
#include <vector>

#include "search/net/network.hpp"

namespace rookery::network {

/// The net's arithmetic in one instruction set. All give the same numbers.
struct Kernels {
  using Rows = std::span<const Block* const>;

  std::string_view name;
  void (*update)(std::span<Block> sum, Rows added, Rows removed);
  /// From the two sides' sums to centipawns of the labels, for the side to move.
  int (*output)(const Network& net, const Block* mover, const Block* other, int stage);
};

/// Those that this processor can run: the plain reference first, and the fastest last.
[[nodiscard]] std::vector<Kernels> available_kernels();

}  // namespace rookery::network
