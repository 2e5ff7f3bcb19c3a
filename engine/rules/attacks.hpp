#pragma once

#include <array>
#include <bit>

#include "rules/square_set.hpp"

/// The squares that a piece attacks, from tables that the compiler fills by walking the board.
namespace rookery::attacks {
namespace detail {

constexpr SquareSet ray(Square from, int step) {
  SquareSet squares;
  for (Square to = from.step(step); to.on_board(); to = to.step(step)) squares |= SquareSet::of(to);
  return squares;
}

template <class Steps>
constexpr SquareSet leaps(Square from, const Steps& steps) {
  SquareSet squares;
  for (const int step : steps) {
    if (from.step(step).on_board()) squares |= SquareSet::of(from.step(step));
  }
  return squares;
}

/// A rank, file or diagonal, in its two halves on either side of a square.
struct Axis {
  std::uint64_t below = 0;
  std::uint64_t above = 0;

  constexpr Axis() = default;
  constexpr Axis(Square from, int step)
      : below(ray(from, -step).bits), above(ray(from, step).bits) {}

  // Subtracting the nearest blocker below from the blockers above flips every bit between them.
  [[nodiscard]] constexpr SquareSet reach(SquareSet occupied) const {
    const std::uint64_t upper = above & occupied.bits;
    const std::uint64_t nearest_below =
        (std::uint64_t{1} << 63) >> std::countl_zero((below & occupied.bits) | 1);
    return {(upper ^ (upper - nearest_below)) & (below | above)};
  }
};

struct FromSquare {
  Axis rank, file, diagonal, antidiagonal;
  SquareSet knight, king, straight, slanted;
  ByColor<SquareSet> pawn;
};

inline constexpr auto kFrom = [] {
  std::array<FromSquare, 0x78> table{};
  for (const Square from : SquareSet::all()) {
    FromSquare& entry = table[from.index];
    entry.rank = {from, kEast};
    entry.file = {from, kNorth};
    entry.diagonal = {from, kNorth + kEast};
    entry.antidiagonal = {from, kNorth - kEast};
    entry.knight = leaps(from, kKnightSteps);
    entry.king = leaps(from, kKingSteps);
    entry.straight = entry.rank.reach({}) | entry.file.reach({});
    entry.slanted = entry.diagonal.reach({}) | entry.antidiagonal.reach({});
    for (const Color color : kColors)
      entry.pawn[color] = SquareSet::of(from).advanced(color).beside();
  }
  return table;
}();

}  // namespace detail

constexpr SquareSet pawn(Color color, Square from) {
  return detail::kFrom[from.index].pawn[color];
}
constexpr SquareSet pawns(Color color, SquareSet from) {
  return from.advanced(color).beside();
}
constexpr SquareSet knight(Square from) {
  return detail::kFrom[from.index].knight;
}
constexpr SquareSet king(Square from) {
  return detail::kFrom[from.index].king;
}

/// On an empty board.
constexpr SquareSet bishop(Square from) {
  return detail::kFrom[from.index].slanted;
}
constexpr SquareSet rook(Square from) {
  return detail::kFrom[from.index].straight;
}

constexpr SquareSet bishop(Square from, SquareSet occupied) {
  const auto& axes = detail::kFrom[from.index];
  return axes.diagonal.reach(occupied) | axes.antidiagonal.reach(occupied);
}

constexpr SquareSet rook(Square from, SquareSet occupied) {
  const auto& axes = detail::kFrom[from.index];
  return axes.rank.reach(occupied) | axes.file.reach(occupied);
}

constexpr SquareSet of(Piece piece, Square from, SquareSet occupied) {
  switch (piece.role()) {
    case Pawn: return pawn(piece.color(), from);
    case Knight: return knight(from);
    case Bishop: return bishop(from, occupied);
    case Rook: return rook(from, occupied);
    case Queen: return bishop(from, occupied) | rook(from, occupied);
    case King: break;
  }
  return king(from);
}

/// The squares strictly between two squares; none unless a line joins them.
constexpr SquareSet between(Square from, Square to) {
  SquareSet squares;
  if (const int step = step_towards(from, to)) {
    for (Square at = from.step(step); at != to; at = at.step(step)) squares |= SquareSet::of(at);
  }
  return squares;
}

}  // namespace rookery::attacks
