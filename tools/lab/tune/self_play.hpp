#pragma once

#include <array>
#include <vector>

#include "search/searcher.hpp"
#include "search/tree/tunable.hpp"

namespace rookery::tuning {

/// A searcher with its own values for the tunable numbers.
struct Player {
  std::vector<int> values = std::vector<int>(numbers.size());
  Searcher searcher{/*hash_megabytes=*/2};
};

/// Plays the opening with both colours. Returns the first player's wins less its losses.
int play_pair(std::array<Player, 2>& players, const Position& opening, std::uint64_t nodes);

}  // namespace rookery::tuning
