#pragma once

#include <optional>

#include "rules/position.hpp"

namespace rookery::openings {

/// How far one position of a standard game is from a later one, at the least.
struct Distance {
  int plies;
  /// The moves and captures that both sides still need. It shows progress where `plies` does not,
  /// because one side has moves to spare.
  int work;
};

/// Nothing if `to` plainly cannot follow from `from`.
[[nodiscard]] std::optional<Distance> distance_between(const Position& from, const Position& to);

}  // namespace rookery::openings
