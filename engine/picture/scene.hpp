#pragma once

#include "rules/line.hpp"

namespace rookery {

/// What a picture of the board shows.
struct Scene {
  Position position;
  Color bottom = White;
  /// The null move if there is none.
  Move last_move{};

  [[nodiscard]] static Scene at_end_of(const Line& line, Color bottom) {
    return {line.position(), bottom, line.moves().empty() ? Move{} : line.moves().back()};
  }
};

/// Where a move is seen to end: a castling king's square, or its rook's if the king stays put.
[[nodiscard]] constexpr Square shown_target(Move move) {
  return move.landing() == move.from() ? move.to() : move.landing();
}

}  // namespace rookery
