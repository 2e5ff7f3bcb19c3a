#pragma once

#include "rules/position.hpp"

// The linker keeps one copy of each template, and a copy compiled for size slows every search.
#if defined(__EMSCRIPTEN__) && defined(__OPTIMIZE_SIZE__)
#error "Code that is compiled for size gets its moves from rules/legal_moves.hpp."
#endif

namespace rookery {

/// Noisy moves are captures and promotions to a queen; all the rest are quiet.
enum class Moves : std::uint8_t { Noisy, Quiet, All };

/// Walks the 0x88 board and hands each legal move of the wanted sort to `Sink::add`.
template <Moves kWanted, class Sink>
class MoveGenerator {
 public:
  MoveGenerator(const Position& position, Sink& sink)
      : position_(position), sink_(sink), us_(position.turn()), king_(position.king(us_)) {}

  void run() {
    add_king_moves();
    const SquareSet checkers = position_.checkers();
    if (checkers.several()) return;
    const SquareSet pinned = position_.pinned(us_);
    const SquareSet free = position_.pieces(us_) - pinned;
    if (checkers) {
      // A pinned piece can never answer a check.
      const SquareSet remedies = checkers | attacks::between(king_, checkers.first());
      add_moves_of(free, [remedies](Square to) { return remedies.has(to); });
    } else {
      add_moves_of(free, [](Square /*to*/) { return true; });
      for (const Square from : pinned) {
        add_moves_of(SquareSet::of(from), [this, line = step_towards(king_, from)](Square to) {
          return step_towards(king_, to) == line;
        });
      }
      if constexpr (kQuiet) add_castling();
    }
    if constexpr (kNoisy) add_en_passant();
  }

 private:
  static constexpr bool kNoisy = kWanted != Moves::Quiet;
  static constexpr bool kQuiet = kWanted != Moves::Noisy;

  template <class Allowed>
  void add_moves_of(SquareSet movers, Allowed allowed) {
    add_pawn_moves(movers & position_.pieces(Pawn), allowed);
    for (const Square from : movers& position_.pieces(Knight))
      leap(from, attacks::knight(from), allowed);
    // Where only captures are wanted, the empty squares on the way need no visit.
    for (const Square from : movers& position_.diagonal_sliders()) {
      if constexpr (kQuiet) {
        for (const int step : kBishopSteps) slide(from, step, allowed);
      } else {
        leap(from, attacks::bishop(from, position_.occupied()), allowed);
      }
    }
    for (const Square from : movers& position_.straight_sliders()) {
      if constexpr (kQuiet) {
        for (const int step : kRookSteps) slide(from, step, allowed);
      } else {
        leap(from, attacks::rook(from, position_.occupied()), allowed);
      }
    }
  }

  template <class Allowed>
  void leap(Square from, SquareSet reach, Allowed allowed) {
    for (const Square to : reach& wanted_squares()) {
      if (allowed(to)) sink_.add({from, to});
    }
  }

  [[nodiscard]] SquareSet wanted_squares() const {
    return (kNoisy ? position_.pieces(~us_) : SquareSet{}) |
           (kQuiet ? ~position_.occupied() : SquareSet{});
  }

  template <class Allowed>
  void slide(Square from, int step, Allowed allowed) {
    for (Square to = from.step(step); to.on_board(); to = to.step(step)) {
      if (const Piece occupant = position_.at(to)) {
        if (kNoisy && occupant.is(~us_) && allowed(to)) sink_.add({from, to});
        return;
      }
      if (allowed(to)) sink_.add({from, to});
    }
  }

  template <class Allowed>
  void add_pawn_moves(SquareSet pawns, Allowed allowed) {
    const int ahead = forward(us_);
    const SquareSet empty = ~position_.occupied();
    const SquareSet enemies = position_.pieces(~us_);
    const SquareSet promoting = pawns & SquareSet::of_rank(us_ == White ? 6 : 1);
    for (const Square from : promoting) {
      const SquareSet push = SquareSet::of(from.step(ahead)) & empty;
      for (const Square to : push | (attacks::pawn(us_, from) & enemies)) {
        if (allowed(to)) add_promotions(from, to);
      }
    }
    pawns ^= promoting;
    if constexpr (kNoisy) {
      for (const Square from : pawns& attacks::pawns(~us_, enemies)) {
        for (const Square to : attacks::pawn(us_, from) & enemies) {
          if (allowed(to)) sink_.add({from, to});
        }
      }
    }
    if constexpr (kQuiet) {
      const SquareSet single = pawns.advanced(us_) & empty;
      const SquareSet twice =
          single.advanced(us_) & empty & SquareSet::of_rank(us_ == White ? 3 : 4);
      for (const Square to : single) {
        if (allowed(to)) sink_.add({to.step(-ahead), to});
      }
      for (const Square to : twice) {
        if (allowed(to)) sink_.add({to.step(-2 * ahead), to});
      }
    }
  }

  void add_promotions(Square from, Square to) {
    for (const Role role : kPromotionRoles) {
      const bool noisy = role == Queen || position_.at(to);
      if (noisy ? kNoisy : kQuiet) sink_.add({from, to, Move::Promotion, role});
    }
  }

  void add_king_moves() {
    // The king is lifted off first, or it would hide the square behind it from a slider.
    const SquareSet without_king = position_.occupied() ^ SquareSet::of(king_);
    for (const Square to : attacks::king(king_) & wanted_squares()) {
      if (!position_.attackers(to, ~us_, without_king)) sink_.add({king_, to});
    }
  }

  void add_castling() {
    for (const Square rook : position_.castling_rooks(us_)) {
      if (position_.can_castle_with(rook)) sink_.add({king_, rook, Move::Castling});
    }
  }

  // Two pawns leave one rank at once, which pins do not describe, so each capture is tried out.
  void add_en_passant() {
    const Square target = position_.en_passant();
    if (!target.on_board()) return;
    for (const Square from : attacks::pawn(~us_, target) & position_.pieces(us_, Pawn)) {
      const Move move(from, target, Move::EnPassant);
      if (position_.keeps_king_safe(move)) sink_.add(move);
    }
  }

  const Position& position_;
  Sink& sink_;
  const Color us_;
  const Square king_;
};

template <Moves kWanted, class Sink>
void generate(const Position& position, Sink& sink) {
  MoveGenerator<kWanted, Sink>(position, sink).run();
}

}  // namespace rookery
