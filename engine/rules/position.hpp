#pragma once

#include <array>
#include <string>

#include "base/result.hpp"
#include "rules/attacks.hpp"
#include "rules/move.hpp"
#include "rules/zobrist.hpp"

namespace rookery {

/// As the halfmove clock counts them.
inline constexpr int kFiftyMoves = 100;

/// A position as somebody describes it, which may be impossible.
struct Setup {
  std::array<Piece, 128> board{};
  Color turn = White;
  SquareSet castling_rooks{};
  Square en_passant{};
  int halfmove_clock = 0;
  int move_number = 1;
  bool chess960 = false;
};

/// A legal position. Moves handed to it must be legal; notation/ checks those from outside.
class Position {
 public:
  /// What a move changes beyond the pieces. `make` returns the old one, and `unmake` restores it.
  struct State {
    Key key = 0;
    Key pawn_key = 0;
    SquareSet castling_rooks;
    SquareSet checkers;
    int halfmove_clock = 0;
    Square en_passant;
    Piece captured;
    bool operator==(const State&) const = default;
  };

  /// The start of a standard game.
  Position();

  /// Refuses an impossible placement, with the reason. Castling and en-passant rights that cannot
  /// hold are dropped.
  [[nodiscard]] static Result<Position, std::string> from_setup(const Setup& setup);

  /// One of the 960 starts by its Scharnagl number; 518 is the standard one.
  [[nodiscard]] static Position chess960_start(int number);

  [[nodiscard]] Piece at(Square square) const { return board_[square.index]; }
  [[nodiscard]] Color turn() const { return turn_; }
  [[nodiscard]] Key key() const { return state_.key; }
  /// Right for most moves, and cheap: it overlooks castling, en passant and promotion.
  [[nodiscard]] Key likely_key_after(Move move) const {
    const Piece mover = at(move.from());
    const Piece victim = at(move.to());
    return key() ^ zobrist::turn() ^ zobrist::piece(mover, move.from()) ^
           zobrist::piece(mover, move.to()) ^ (victim ? zobrist::piece(victim, move.to()) : 0);
  }
  /// Covers pawns and kings alone.
  [[nodiscard]] Key pawn_key() const { return state_.pawn_key; }
  /// Set only where a pawn can legally capture.
  [[nodiscard]] Square en_passant() const { return state_.en_passant; }
  [[nodiscard]] int halfmove_clock() const { return state_.halfmove_clock; }
  [[nodiscard]] int move_number() const { return game_ply_ / 2 + 1; }
  [[nodiscard]] bool is_chess960() const { return chess960_; }
  [[nodiscard]] SquareSet castling_rooks() const { return state_.castling_rooks; }
  [[nodiscard]] SquareSet castling_rooks(Color color) const {
    return castling_rooks() & pieces(color);
  }
  [[nodiscard]] SquareSet checkers() const { return state_.checkers; }
  [[nodiscard]] bool in_check() const { return bool(checkers()); }

  [[nodiscard]] SquareSet occupied() const { return by_color_[White] | by_color_[Black]; }
  [[nodiscard]] SquareSet pieces(Color color) const { return by_color_[color]; }
  [[nodiscard]] SquareSet pieces(Role role) const { return by_role_[role]; }
  [[nodiscard]] SquareSet pieces(Color color, Role role) const {
    return pieces(color) & pieces(role);
  }
  /// Everything but pawns and the king.
  [[nodiscard]] SquareSet officers(Color color) const {
    return pieces(color) - pieces(Pawn) - pieces(King);
  }
  [[nodiscard]] SquareSet diagonal_sliders() const { return pieces(Bishop) | pieces(Queen); }
  [[nodiscard]] SquareSet straight_sliders() const { return pieces(Rook) | pieces(Queen); }
  [[nodiscard]] Square king(Color color) const { return pieces(color, King).first(); }

  /// The pieces of `by` that would attack `target` if exactly `occupied` were taken.
  [[nodiscard]] SquareSet attackers(Square target, Color by, SquareSet occupied) const;
  [[nodiscard]] SquareSet attackers(Square target, Color by) const {
    return attackers(target, by, occupied());
  }
  /// The pieces of `color` that alone shield their king from a slider.
  [[nodiscard]] SquareSet pinned(Color color) const;

  [[nodiscard]] bool is_capture(Move move) const {
    return at(move.to()).is(~turn_) || move.kind() == Move::EnPassant;
  }
  /// Whether a move that the piece could otherwise make leaves its own king unattacked.
  [[nodiscard]] bool keeps_king_safe(Move move) const;
  /// Whether the side to move may castle now with the rook on this square.
  [[nodiscard]] bool can_castle_with(Square rook) const;

  State make(Move move);
  void unmake(Move move, const State& before);
  /// The null move; not while in check.
  State pass();
  void unpass(const State& before);
  /// Makes a move that may be the null move.
  State advance(Move move) { return move ? make(move) : pass(); }
  void retreat(Move move, const State& before) { move ? unmake(move, before) : unpass(before); }
  [[nodiscard]] Position after(Move move) const;

  bool operator==(const Position&) const = default;

 private:
  explicit Position(const Setup& setup);

  void toggle(Piece piece, Square square);
  void put(Piece piece, Square square);
  void lift(Piece piece, Square square);
  void rekey(Piece piece, Square square);
  void drop_castling_rights(SquareSet rooks);
  void offer_en_passant(Square target);
  void hand_over();

  std::array<Piece, 128> board_{};
  ByColor<SquareSet> by_color_{};
  std::array<SquareSet, 6> by_role_{};
  State state_;
  int game_ply_ = 0;
  Color turn_ = White;
  bool chess960_ = false;
};

inline SquareSet Position::attackers(Square target, Color by, SquareSet occupied) const {
  const SquareSet theirs = pieces(by) & occupied;
  SquareSet found = (attacks::pawn(~by, target) & pieces(Pawn)) |
                    (attacks::knight(target) & pieces(Knight)) |
                    (attacks::king(target) & pieces(King));
  if (attacks::bishop(target) & diagonal_sliders() & theirs) {
    found |= attacks::bishop(target, occupied) & diagonal_sliders();
  }
  if (attacks::rook(target) & straight_sliders() & theirs) {
    found |= attacks::rook(target, occupied) & straight_sliders();
  }
  return found & theirs;
}

/// Whether the last move can have been a double step over `target`.
[[nodiscard]] bool could_follow_double_step(const Position& position, Square target);

}  // namespace rookery
