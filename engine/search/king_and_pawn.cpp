// Every such ending is solved backwards at the first question, with the pawn as White's.

#include "search/king_and_pawn.hpp"

#include <utility>
#include <vector>

namespace rookery {
namespace {

/// For one square of the pawn. By White's king and the side to move: where Black's king loses.
using Losses = std::array<ByColor<SquareSet>, 64>;

/// Every square that a king reaches in one step from any of these.
SquareSet around(SquareSet squares) {
  const SquareSet row = squares | squares.beside();
  return squares.beside() | row.advanced(White) | row.advanced(Black);
}

SquareSet losses_to_a_push(const std::vector<Losses>& solved, Square pawn, Square king) {
  const Square next = pawn.step(kNorth);
  if (next == king) return {};
  const SquareSet unblocked = ~SquareSet::of(next);
  if (next.rank() == 7)
    return distance(king, next) == 1 ? unblocked : unblocked - attacks::king(next);
  SquareSet losses = solved[next.ordinal()][king.ordinal()][Black];
  if (const Square far = next.step(kNorth); pawn.rank() == 1 && far != king)
    losses |= solved[far.ordinal()][king.ordinal()][Black] & unblocked;
  return losses;
}

/// Returns whether it has found further losses.
bool add_losses(std::vector<Losses>& solved, Square pawn, Square king) {
  Losses& losses = solved[pawn.ordinal()];
  const SquareSet unguarded =
      ~(attacks::king(king) | SquareSet::of(king) | attacks::pawn(White, pawn));
  const SquareSet legal = ~(attacks::king(king) | SquareSet::of(king) | SquareSet::of(pawn));
  SquareSet white_moves = losses_to_a_push(solved, pawn, king);
  for (const Square to : attacks::king(king) - SquareSet::of(pawn))
    white_moves |= losses[to.ordinal()][Black];
  white_moves &= legal & unguarded;
  // Black has a move, and none that takes the pawn or holds.
  const SquareSet black_moves = (legal & around(unguarded)) - around(unguarded - white_moves);
  const ByColor<SquareSet> found = {white_moves, black_moves};
  return std::exchange(losses[king.ordinal()], found) != found;
}

std::vector<Losses> solve() {
  std::vector<Losses> solved(64);
  for (int ordinal = 55; ordinal >= 8; --ordinal) {
    const Square pawn = Square::from_ordinal(ordinal);
    for (bool grew = true; std::exchange(grew, false);) {
      for (const Square king : ~SquareSet::of(pawn)) grew |= add_losses(solved, pawn, king);
    }
  }
  return solved;
}

}  // namespace

bool pawn_wins(const Position& position) {
  static const std::vector<Losses> kSolved = solve();
  const Square pawn = position.pieces(Pawn).first();
  const Color owner = position.at(pawn).color();
  const Losses& losses = kSolved[pawn.seen_by(owner).ordinal()];
  return losses[position.king(owner).seen_by(owner).ordinal()]
               [position.turn() == owner ? White : Black]
                   .has(position.king(~owner).seen_by(owner));
}

}  // namespace rookery
