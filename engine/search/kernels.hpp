#pragma once

#include <string_view>
#include <vector>

#include "search/network.hpp"

namespace rookery::network {

/// The net's arithmetic in one instruction set. All give the same numbers.
struct Kernels {
  using Rows = std::span<const Row* const>;

  std::string_view name;
  void (*update)(Row& sum, Rows added, Rows removed);
  /// Of each sum clipped to [0, kHiddenOne], squared, times its weight.
  int (*output)(const Row& mover, const Row& other, const std::array<Row, 2>& weights);
};

/// Those that this processor can run: the plain reference first, and the fastest last.
[[nodiscard]] std::vector<Kernels> available_kernels();

}  // namespace rookery::network
