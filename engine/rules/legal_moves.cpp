#include "rules/legal_moves.hpp"

#include "rules/move_generator.hpp"

namespace rookery {
namespace {

struct MoveCounter {
  int count = 0;
  void add(Move /*move*/) { ++count; }
};

SquareSet pawn_origins(const Position& position, Square target) {
  const Color us = position.turn();
  if (position.at(target) || target == position.en_passant()) return attacks::pawn(~us, target);
  const SquareSet behind = SquareSet::of(target).advanced(~us);
  const bool double_step = target.seen_by(us).rank() == 3 && !(behind & position.occupied());
  return double_step ? behind.advanced(~us) : behind;
}

}  // namespace

MoveList legal_moves(const Position& position) {
  MoveList moves;
  generate<Moves::All>(position, moves);
  return moves;
}

MoveList noisy_moves(const Position& position) {
  MoveList moves;
  generate<Moves::Noisy>(position, moves);
  return moves;
}

int count_legal_moves(const Position& position) {
  MoveCounter counter;
  generate<Moves::All>(position, counter);
  return counter.count;
}

bool is_checkmate(const Position& position) {
  return position.in_check() && count_legal_moves(position) == 0;
}

bool is_legal(const Position& position, Move move) {
  const Piece mover = position.at(move.from());
  if (!move || !mover.is(position.turn())) return false;
  if (move.kind() == Move::Castling)
    return mover.role() == King && position.can_castle_with(move.to());
  return origins(position, mover.role(), move.to()).has(move.from()) &&
         move == move_between(position, move.from(), move.to(), move.promotion()) &&
         (move.kind() != Move::Promotion ||
          (move.promotion() != Pawn && move.promotion() < King)) &&
         position.keeps_king_safe(move);
}

SquareSet origins(const Position& position, Role role, Square target) {
  const Color us = position.turn();
  if (position.at(target).is(us)) return {};
  return position.pieces(us, role) &
         (role == Pawn ? pawn_origins(position, target)
                       : attacks::of({us, role}, target, position.occupied()));
}

Move move_between(const Position& position, Square from, Square to, Role promotion) {
  if (position.at(from).role() != Pawn) return {from, to};
  if (to == position.en_passant()) return {from, to, Move::EnPassant};
  if (to.rank() == home_rank(~position.turn())) return {from, to, Move::Promotion, promotion};
  return {from, to};
}

SquareSet premove_targets(const Position& position, Square from) {
  const Piece piece = position.at(from);
  const Color color = piece.color();
  SquareSet targets = attacks::of(piece, from, {});
  if (piece.role() == Pawn) {
    const SquareSet push = SquareSet::of(from).advanced(color);
    targets |= from.seen_by(color).rank() == 1 ? push | push.advanced(color) : push;
  } else if (piece.role() == King) {
    for (const Square rook : position.castling_rooks(color)) {
      targets |= SquareSet::of(rook) | SquareSet::of(Move(from, rook, Move::Castling).landing());
    }
  }
  return targets - SquareSet::of(from);
}

}  // namespace rookery
