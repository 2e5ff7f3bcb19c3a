#include "rules/position.hpp"

#include <cassert>

namespace rookery {

SquareSet Position::pinned(Color color) const {
  const Square own_king = king(color);
  const SquareSet snipers = pieces(~color) & ((attacks::bishop(own_king) & diagonal_sliders()) |
                                              (attacks::rook(own_king) & straight_sliders()));
  SquareSet shields;
  for (const Square sniper : snipers) {
    const SquareSet blockers = attacks::between(own_king, sniper) & occupied();
    if (!blockers.several()) shields |= blockers;
  }
  return shields & pieces(color);
}

bool Position::keeps_king_safe(Move move) const {
  assert(move.kind() != Move::Castling);
  const SquareSet victim = SquareSet::of(move.victim_square());
  const SquareSet then =
      (occupied() - SquareSet::of(move.from()) - victim) | SquareSet::of(move.to());
  const Square own_king = at(move.from()).role() == King ? move.to() : king(turn_);
  return !(attackers(own_king, ~turn_, then) - victim);
}

bool Position::can_castle_with(Square rook) const {
  if (!castling_rooks(turn_).has(rook) || in_check()) return false;
  const Move move(king(turn_), rook, Move::Castling);
  const SquareSet others = occupied() - SquareSet::of(move.from()) - SquareSet::of(rook);
  const SquareSet rook_landing = SquareSet::of(move.rook_landing());
  if (others & rook_landing) return false;
  const SquareSet king_path =
      attacks::between(move.from(), move.landing()) | SquareSet::of(move.landing());
  if (others & (king_path | attacks::between(rook, move.rook_landing()))) return false;
  // The rook is left out: in Chess960 it may have been shielding the king's landing square.
  for (const Square square : king_path) {
    if (attackers(square, ~turn_, others)) return false;
  }
  return true;
}

Position::State Position::make(Move move) {
  const State before = state_;
  const Square from = move.from();
  const Piece mover = at(from);
  assert(mover.is(turn_));
  ++state_.halfmove_clock;
  state_.captured = {};
  lift(mover, from);
  rekey(mover, from);

  if (move.kind() == Move::Castling) {
    const Piece rook(turn_, Rook);
    lift(rook, move.to());
    rekey(rook, move.to());
    put(rook, move.rook_landing());
    rekey(rook, move.rook_landing());
  } else if (const Piece victim = at(move.victim_square())) {
    lift(victim, move.victim_square());
    rekey(victim, move.victim_square());
    state_.captured = victim;
    state_.halfmove_clock = 0;
  }
  const Piece arrival = move.kind() == Move::Promotion ? Piece(turn_, move.promotion()) : mover;
  put(arrival, move.landing());
  rekey(arrival, move.landing());

  drop_castling_rights(mover.role() == King
                           ? SquareSet::of_rank(home_rank(turn_)) | SquareSet::of(move.to())
                           : SquareSet::of(from) | SquareSet::of(move.to()));
  hand_over();
  state_.checkers = attackers(king(turn_), ~turn_);
  if (mover.role() == Pawn) {
    state_.halfmove_clock = 0;
    const int back = forward(turn_);
    if (move.to().step(2 * back) == from) offer_en_passant(move.to().step(back));
  }
  return before;
}

void Position::unmake(Move move, const State& before) {
  turn_ = ~turn_;
  --game_ply_;
  const Piece arrival = at(move.landing());
  lift(arrival, move.landing());
  if (move.kind() == Move::Castling) {
    lift({turn_, Rook}, move.rook_landing());
    put({turn_, Rook}, move.to());
  } else if (state_.captured) {
    put(state_.captured, move.victim_square());
  }
  put(move.kind() == Move::Promotion ? Piece(turn_, Pawn) : arrival, move.from());
  state_ = before;
}

Position::State Position::pass() {
  assert(!in_check());
  const State before = state_;
  ++state_.halfmove_clock;
  state_.captured = {};
  hand_over();
  return before;
}

void Position::unpass(const State& before) {
  turn_ = ~turn_;
  --game_ply_;
  state_ = before;
}

Position Position::after(Move move) const {
  Position next = *this;
  next.advance(move);
  return next;
}

void Position::toggle(Piece piece, Square square) {
  by_color_[piece.color()] ^= SquareSet::of(square);
  by_role_[piece.role()] ^= SquareSet::of(square);
}

void Position::put(Piece piece, Square square) {
  board_[square.index] = piece;
  toggle(piece, square);
}

void Position::lift(Piece piece, Square square) {
  board_[square.index] = {};
  toggle(piece, square);
}

void Position::rekey(Piece piece, Square square) {
  const Key key = zobrist::piece(piece, square);
  state_.key ^= key;
  state_.pawn_key ^= piece.role() == Pawn || piece.role() == King ? key : 0;
}

void Position::drop_castling_rights(SquareSet rooks) {
  for (const Square rook : state_.castling_rooks& rooks) state_.key ^= zobrist::castling(rook);
  state_.castling_rooks &= ~rooks;
}

// A right that nobody can use must not make two positions differ for repetition (FIDE 9.2.3).
void Position::offer_en_passant(Square target) {
  for (const Square from : attacks::pawn(~turn_, target) & pieces(turn_, Pawn)) {
    if (!keeps_king_safe({from, target, Move::EnPassant})) continue;
    state_.en_passant = target;
    state_.key ^= zobrist::en_passant(target);
    return;
  }
}

void Position::hand_over() {
  if (state_.en_passant.on_board()) state_.key ^= zobrist::en_passant(state_.en_passant);
  state_.en_passant = {};
  state_.key ^= zobrist::turn();
  turn_ = ~turn_;
  ++game_ply_;
}

}  // namespace rookery
