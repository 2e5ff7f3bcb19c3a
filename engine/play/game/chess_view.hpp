#pragma once

#include "play/game/board_view.hpp"
#include "rules/line.hpp"

namespace rookery {

/// `last_move` may be the null move.
[[nodiscard]] BoardMarks marks_of(const Position& position, Move last_move);
[[nodiscard]] BoardMarks marks_of(const Line& line);
/// A king castles by going to its rook, or to its landing square where that is no ordinary step.
[[nodiscard]] MoveChoices choices_in(const Position& position);
[[nodiscard]] BoardFrames frames_of(const Line& line, bool shows_moves);
[[nodiscard]] ChessFacts facts_of(const Line& line);

}  // namespace rookery
