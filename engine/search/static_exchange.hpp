#pragma once

#include <array>

#include "rules/position.hpp"
#include "search/score.hpp"

namespace rookery {

inline constexpr std::array<Score, 6> kExchangeValues = {100, 330, 330, 530, 1000, 0};

/// Whether the move, and the captures that may follow on its square, net at least `threshold`.
/// It overlooks pins for the sake of speed.
[[nodiscard]] bool exchange_reaches(const Position& position, Move move, Score threshold);

}  // namespace rookery
