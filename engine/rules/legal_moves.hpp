#pragma once

#include <cstdint>

#include "rules/position.hpp"

namespace rookery {

[[nodiscard]] MoveList legal_moves(const Position& position);
/// The captures, and the promotions to a queen.
[[nodiscard]] MoveList noisy_moves(const Position& position);
[[nodiscard]] int count_legal_moves(const Position& position);
[[nodiscard]] bool is_checkmate(const Position& position);

/// Judges any move at all, such as one remembered from another position.
[[nodiscard]] bool is_legal(const Position& position, Move move);

/// The side to move's pieces of this role that could go to `target`, were their king no concern.
[[nodiscard]] SquareSet origins(const Position& position, Role role, Square target);

/// The non-castling move between two squares, with the kind that the position gives it.
[[nodiscard]] Move move_between(const Position& position, Square from, Square to,
                                Role promotion = Queen);

/// Where the piece on `from` might go after the opponent's next move, whatever that is.
[[nodiscard]] SquareSet premove_targets(const Position& position, Square from);

}  // namespace rookery
