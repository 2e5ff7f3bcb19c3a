#pragma once

#include <array>

#include "rules/position.hpp"

namespace rookery {

/// The values that every player knows, in pawns. A king is never exchanged.
inline constexpr std::array kPawnUnits = {1, 3, 3, 5, 9, 0};

/// What the side to move wins, in pawns, by this capture and the exchange that follows on its
/// square, where either side may stop. Only legal captures count, so a pinned piece defends
/// nothing. (The searcher has a faster, rougher estimate of its own.)
[[nodiscard]] int exchange_gain(const Position& position, Move capture);

/// The same, where the other side may also answer with mate, or with a check that wins the piece
/// which has just taken. So a pawn that is poisoned gains nothing.
[[nodiscard]] int tactical_gain(const Position& position, Move capture);

/// The most that the side to move wins by `exchange_gain` anywhere, or 0.
[[nodiscard]] int best_exchange(const Position& position);

/// The legal captures of the piece on `square`, cheapest attacker first.
[[nodiscard]] std::vector<Move> captures_of(const Position& position, Square square);

}  // namespace rookery
