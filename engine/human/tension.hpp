#pragma once

#include "human/choice.hpp"
#include "rules/position.hpp"

/// What a player sees without calculating: who attacks what, and what can be taken or checked.
namespace rookery::human {

/// What a move and the captures on its square come to, from losing a queen to winning one.
using Exchange = Choice<9>;
inline constexpr int kEvenExchange = 4;

[[nodiscard]] Exchange exchange_of(const Position& position, Move move);

/// The squares that one side attacks or guards.
struct Control {
  Control(const Position& position, Color side);

  /// 0 if nothing attacks the square, 1 for a pawn, 2 for a knight or bishop, 3 for a rook, and 4
  /// for the queen or the king.
  [[nodiscard]] Choice<5> cheapest_at(Square square) const;
  [[nodiscard]] Choice<3> count_at(Square square) const {
    return {int(once.has(square)) + int(twice.has(square))};
  }

  std::array<SquareSet, 6> by_role{};
  SquareSet once;
  SquareSet twice;
};

/// What the side to move can do at once.
struct Chances {
  Chances() = default;
  Chances(const Position& position, const Control& own, const Control& others);

  /// The pieces that it wins material by taking.
  SquareSet targets;
  /// The best such capture, and what it wins: 0 for nothing, up to 4 for about a queen.
  Move capture{};
  Choice<5> gain{0};
  /// Checks by a piece that cannot be taken for nothing.
  int safe_checks = 0;
  /// Whether a knight or the queen can safely attack two pieces, each the king or there to be won.
  bool has_fork = false;
  bool has_mate = false;
};

}  // namespace rookery::human
