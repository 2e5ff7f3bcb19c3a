#pragma once

#include "search/score.hpp"
#include "search/tree/history.hpp"
#include "search/tree/tunable.hpp"

namespace rookery {

namespace correction {

ROOKERY_TUNABLE(kByPawns, 42, 12);
ROOKERY_TUNABLE(kByOfficers, 41, 10);
ROOKERY_TUNABLE(kByMoves, 32, 10);
ROOKERY_TUNABLE(kRate, 42, 8);

}  // namespace correction

/// How far the static evaluation has been from the search's result in positions like this one:
/// those with the same pawns and kings, those where one side has its other men on these squares,
/// and those after the same two moves.
class Correction {
 public:
  /// Where the errors of one position are kept.
  using Places = std::array<std::uint32_t, 4>;

  static Places places_of(const Position& position, Arrival last, Arrival before_last) {
    const auto place = [&](std::uint32_t table, std::uint64_t bits) {
      return (2 * table + position.turn()) << kBits |
             std::uint32_t(bits * 0x9e3779b97f4a7c15 >> (64 - kBits));
    };
    const auto non_pawns = [&](Color side) {
      const std::uint64_t squares = (position.pieces(side) - position.pieces(Pawn)).bits;
      return squares ^ squares >> 29;
    };
    return {place(0, position.pawn_key()), place(1, non_pawns(White)), place(2, non_pawns(Black)),
            place(3, last * kArrivals + before_last)};
  }

  void clear() { std::fill(errors_.begin(), errors_.end(), 0); }

  [[nodiscard]] Score at(const Places& places) const {
    using namespace correction;
    const auto [pawns, white, black, moves] = places;
    return (kByPawns * errors_[pawns] + kByOfficers * (errors_[white] + errors_[black]) +
            kByMoves * errors_[moves]) /
           512;
  }

  /// `error` is what remains after the present correction. A deeper search counts for more.
  void learn(const Places& places, Score error, int depth) {
    for (const std::uint32_t place : places)
      adjust_towards_limit<kLimit>(errors_[place], error * depth * correction::kRate / 256);
  }

 private:
  static constexpr int kLimit = 1024;
  static constexpr int kBits = 14;

  std::vector<std::int16_t> errors_ = std::vector<std::int16_t>(std::size_t{8} << kBits);
};

}  // namespace rookery
