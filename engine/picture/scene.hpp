#pragma once

#include <variant>

#include "connect4/grid.hpp"
#include "rules/line.hpp"

namespace rookery {

struct ChessScene {
  Position position;
  Color bottom = White;
  /// The null move if there is none.
  Move last_move{};

  [[nodiscard]] static ChessScene at_end_of(const Line& line, Color bottom) {
    return {line.position(), bottom, line.moves().empty() ? Move{} : line.moves().back()};
  }
};

struct GridScene {
  connect4::Grid grid;
  /// The last disc, and a winner's four.
  connect4::Cells marked = 0;
};

/// What a picture of a board shows.
using Scene = std::variant<ChessScene, GridScene>;

/// Where a move is seen to end: a castling king's square, or its rook's if the king stays put.
[[nodiscard]] constexpr Square shown_target(Move move) {
  return move.landing() == move.from() ? move.to() : move.landing();
}

}  // namespace rookery
