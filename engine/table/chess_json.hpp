#pragma once

#include "base/json_fwd.hpp"
#include "rules/line.hpp"

/// What only chess has to say in JSON.
namespace rookery {

// As `Board` describes them.
void add_chess_to_game(Json& game, const Line& line, bool shows_moves);
void add_chess_to_snapshot(Json& game, const Line& line, bool shows_moves);
void add_chess_to_state(Json& state, const Line& line);

/// The checked king's square, or null.
[[nodiscard]] Json check_json(const Position& position);

/// `[from, to]`.
[[nodiscard]] Json squares_json(Move move);
/// Those of the line's last move, or null.
[[nodiscard]] Json last_move_json(const Line& line);

/// By origin, the squares that a piece may be dropped on. A king castles by going to its rook, or
/// to its landing square where that is no ordinary step.
[[nodiscard]] Json targets_json(const Position& position);

/// Origin and target, such as "e7e8", of each move that promotes.
[[nodiscard]] Json promoting_json(const Position& position);

}  // namespace rookery
