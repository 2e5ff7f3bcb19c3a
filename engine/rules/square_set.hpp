#pragma once

#include <bit>
#include <cstdint>

#include "rules/square.hpp"

namespace rookery {

/// A set of squares in one machine word. It serves as the board's piece lists and as the answer
/// to questions such as "who attacks this square?".
struct SquareSet {
  std::uint64_t bits = 0;

  static constexpr SquareSet of(Square square) { return {std::uint64_t{1} << square.ordinal()}; }
  static constexpr SquareSet of_file(int file) {
    return {std::uint64_t{0x0101010101010101} << file};
  }
  static constexpr SquareSet of_rank(int rank) { return {std::uint64_t{0xff} << 8 * rank}; }
  static constexpr SquareSet all() { return {~std::uint64_t{0}}; }
  static constexpr SquareSet dark() { return {0xaa55aa55aa55aa55}; }

  constexpr explicit operator bool() const { return bits != 0; }
  [[nodiscard]] constexpr bool on_both_colours() const {
    return (bits & dark().bits) != 0 && (bits & ~dark().bits) != 0;
  }
  [[nodiscard]] constexpr bool has(Square square) const {
    return (bits >> square.ordinal() & 1) != 0;
  }
  [[nodiscard]] constexpr int count() const { return std::popcount(bits); }
  [[nodiscard]] constexpr bool several() const { return (bits & (bits - 1)) != 0; }
  [[nodiscard]] constexpr Square first() const {
    return Square::from_ordinal(std::countr_zero(bits));
  }
  [[nodiscard]] constexpr Square last() const {
    return Square::from_ordinal(63 - std::countl_zero(bits));
  }

  /// Every square moved one rank towards the side that `color` attacks.
  [[nodiscard]] constexpr SquareSet advanced(Color color) const {
    return {color == White ? bits << 8 : bits >> 8};
  }
  /// The squares directly left and right of these.
  [[nodiscard]] constexpr SquareSet beside() const {
    return {(bits & ~of_file(7).bits) << 1 | (bits & ~of_file(0).bits) >> 1};
  }
  /// All squares in front of these on their files, as `color` advances.
  [[nodiscard]] constexpr SquareSet ahead(Color color) const {
    std::uint64_t span = advanced(color).bits;
    for (const int shift : {8, 16, 32}) span |= color == White ? span << shift : span >> shift;
    return {span};
  }

  constexpr SquareSet operator~() const { return {~bits}; }
  constexpr SquareSet operator&(SquareSet other) const { return {bits & other.bits}; }
  constexpr SquareSet operator|(SquareSet other) const { return {bits | other.bits}; }
  constexpr SquareSet operator^(SquareSet other) const { return {bits ^ other.bits}; }
  constexpr SquareSet operator-(SquareSet other) const { return {bits & ~other.bits}; }
  constexpr SquareSet& operator&=(SquareSet other) { return *this = *this & other; }
  constexpr SquareSet& operator|=(SquareSet other) { return *this = *this | other; }
  constexpr SquareSet& operator^=(SquareSet other) { return *this = *this ^ other; }
  constexpr bool operator==(const SquareSet&) const = default;

  // The set is its own iterator: advancing drops the first square.
  [[nodiscard]] constexpr SquareSet begin() const { return *this; }
  [[nodiscard]] static constexpr SquareSet end() { return {}; }
  constexpr Square operator*() const { return first(); }
  constexpr void operator++() { bits &= bits - 1; }
};

}  // namespace rookery
