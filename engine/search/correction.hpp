#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <vector>

#include "rules/position.hpp"
#include "search/score.hpp"

namespace rookery {

/// How far the static evaluation has been from the search's result in positions like this one:
/// those with the same pawns and kings, and those where one side has its other men on these
/// squares.
class Correction {
 public:
  void clear() { std::fill(errors_.begin(), errors_.end(), 0); }

  [[nodiscard]] Score of(const Position& position) const {
    const auto [pawns, white, black] = places_of(position);
    return (3 * errors_[pawns] + 2 * (errors_[white] + errors_[black])) / kDivisor;
  }

  /// `error` is what remains after the present correction. A deeper search counts for more.
  void learn(const Position& position, Score error, int depth) {
    const int bonus = std::clamp(error * depth / 8, -kLimit / 4, kLimit / 4);
    for (const std::size_t place : places_of(position)) {
      std::int16_t& value = errors_[place];
      value = std::int16_t(value + bonus - value * std::abs(bonus) / kLimit);
    }
  }

 private:
  static constexpr int kLimit = 1024;
  static constexpr int kDivisor = 32;
  static constexpr int kBits = 13;

  static std::array<std::size_t, 3> places_of(const Position& position) {
    const auto place = [&](std::size_t table, std::uint64_t bits) {
      return (2 * table + position.turn()) << kBits |
             std::size_t(bits * 0x9e3779b97f4a7c15 >> (64 - kBits));
    };
    const auto non_pawns = [&](Color side) {
      const std::uint64_t squares = (position.pieces(side) - position.pieces(Pawn)).bits;
      return squares ^ squares >> 29;
    };
    return {place(0, position.pawn_key()), place(1, non_pawns(White)), place(2, non_pawns(Black))};
  }

  std::vector<std::int16_t> errors_ = std::vector<std::int16_t>(std::size_t{6} << kBits);
};

}  // namespace rookery
