#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>

#include "rules/square.hpp"

namespace rookery {

enum Wing : std::uint8_t { Kingside, Queenside };
inline constexpr std::array kWings = {Kingside, Queenside};

/// Castling is held as "king takes own rook", the one form that is never ambiguous in Chess960.
/// `Move{}` is the null move, which passes the turn; the searcher also reads it as "no move".
class Move {
 public:
  enum Kind : std::uint8_t { Plain, Castling, EnPassant, Promotion };

  Move() = default;
  constexpr Move(Square from, Square to, Kind kind = Plain, Role promotion = Pawn)
      : bits_(from.index | to.index << 8 | kind << 16 | promotion << 24) {}

  constexpr explicit operator bool() const { return bits_ != 0; }
  [[nodiscard]] constexpr Square from() const { return {std::uint8_t(bits_)}; }
  [[nodiscard]] constexpr Square to() const { return {std::uint8_t(bits_ >> 8)}; }
  [[nodiscard]] constexpr Kind kind() const { return Kind(std::uint8_t(bits_ >> 16)); }
  [[nodiscard]] constexpr Role promotion() const { return Role(bits_ >> 24); }

  [[nodiscard]] constexpr Wing wing() const {
    return to().index > from().index ? Kingside : Queenside;
  }
  /// Where the moving piece lands. It differs from `to()` only for a castling king.
  [[nodiscard]] constexpr Square landing() const {
    return kind() == Castling ? Square::at(wing() == Kingside ? 6 : 2, from().rank()) : to();
  }
  [[nodiscard]] constexpr Square rook_landing() const {
    return Square::at(wing() == Kingside ? 5 : 3, from().rank());
  }
  /// Where a captured piece stands. It differs from `to()` only en passant.
  [[nodiscard]] constexpr Square victim_square() const {
    return kind() == EnPassant ? Square::at(to().file(), from().rank()) : to();
  }
  constexpr bool operator==(const Move&) const = default;

 private:
  std::uint32_t bits_;  // Left unset by default, so that an empty MoveList costs nothing.
};

inline constexpr std::array kPromotionRoles = {Queen, Knight, Rook, Bishop};

class MoveList {
 public:
  /// Play reaches 218 moves at most, and no set-up with sixteen pieces is known to pass 290.
  static constexpr int kCapacity = 320;

  void add(Move move) {
    assert(size_ < kCapacity);
    moves_[size_++] = move;
  }
  void clear() { size_ = 0; }

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] bool has(Move move) const { return std::find(begin(), end(), move) != end(); }
  Move operator[](int index) const { return moves_[index]; }
  [[nodiscard]] const Move* begin() const { return moves_.data(); }
  [[nodiscard]] const Move* end() const { return moves_.data() + size_; }

 private:
  std::array<Move, kCapacity> moves_;
  int size_ = 0;
};

}  // namespace rookery
