#pragma once

#include "rules/position.hpp"

namespace rookery {

/// Whether king and pawn beat a bare king. The position has those three men and no other.
[[nodiscard]] bool pawn_wins(const Position& position);

}  // namespace rookery
