#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "base/names.hpp"

namespace rookery {

enum Color : std::uint8_t { White, Black };
enum Role : std::uint8_t { Pawn, Knight, Bishop, Rook, Queen, King };

inline constexpr std::array kColors = {White, Black};
inline constexpr std::array kRoles = {Pawn, Knight, Bishop, Rook, Queen, King};
inline constexpr std::array kRolesDescending = {King, Queen, Rook, Bishop, Knight, Pawn};

constexpr Color operator~(Color color) {
  return Color(color ^ 1);
}

constexpr std::array<std::string_view, 2> names_of(Color /*tag*/) {
  return {"white", "black"};
}
constexpr std::array<std::string_view, 6> names_of(Role /*tag*/) {
  return {"pawn", "knight", "bishop", "rook", "queen", "king"};
}
constexpr std::string_view title_of(Color color) {
  return color == White ? "White" : "Black";
}

/// One value for each colour.
template <class Value>
using ByColor = std::array<Value, 2>;

/// What stands on a square, possibly nothing. Each colour has a bit of its own, so that "is this
/// an enemy?" needs no separate test for an empty square.
class Piece {
 public:
  /// The size of a table that is indexed by `slot()`.
  static constexpr int kSlots = 14;

  constexpr Piece() = default;
  constexpr Piece(Color color, Role role) : code_(std::uint8_t(8 << color | role)) {}

  constexpr explicit operator bool() const { return code_ != 0; }
  [[nodiscard]] constexpr bool is(Color color) const { return (code_ & 8 << color) != 0; }
  [[nodiscard]] constexpr Color color() const { return Color(code_ >> 4); }
  [[nodiscard]] constexpr Role role() const { return Role(code_ & 7); }
  [[nodiscard]] constexpr int slot() const { return code_ - 8; }
  constexpr bool operator==(const Piece&) const = default;

 private:
  std::uint8_t code_ = 0;
};

}  // namespace rookery
