#pragma once

#include <string>
#include <vector>

#include "base/random.hpp"
#include "rules/line.hpp"

namespace rookery::lab {

[[nodiscard]] Move random_move(const Position& position, Random& random);

/// Random moves from the start that leave the game undecided.
[[nodiscard]] Line random_opening(int plies, Random& random);

/// The positions of an EPD file, or the games of a PGN file.
[[nodiscard]] Result<std::vector<Line>> read_openings(const std::string& path);

/// The same order on every platform, which std::shuffle does not promise.
template <class Item>
void shuffle(std::vector<Item>& items, Random& random) {
  for (std::size_t left = items.size(); left > 1; --left)
    std::swap(items[left - 1], items[random.below(left)]);
}

}  // namespace rookery::lab
