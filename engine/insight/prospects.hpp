#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rules/position.hpp"

namespace rookery {

/// What a side has to work with when it makes a plan. Nothing here is searched.
struct Prospects {
  /// Such as "c5, against the pawn on d4", the most central first.
  std::vector<std::string> pawn_breaks;
  /// None while every piece has scope.
  std::optional<std::string> worst_piece;
  /// What is weak on the other side.
  std::vector<std::string> targets;
};

[[nodiscard]] Prospects prospects_of(const Position& position, Color side);

}  // namespace rookery
