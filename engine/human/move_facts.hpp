#pragma once

#include "human/situation.hpp"

namespace rookery::human {

/// Writes what a move does on the board, and how it follows on from the last moves.
void describe_move(const Situation& situation, Move move, const Position& after, RowWriter& rows);

}  // namespace rookery::human
