#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <vector>

#include "rules/position.hpp"

namespace rookery {

/// A piece and where it went.
using Arrival = int;

/// The two moves that led to a node, the latest first.
using RecentMoves = std::array<Arrival, 2>;

inline constexpr int kArrivals = Piece::kSlots * 64;
/// Stands for the null move. It uses a slot that no piece has.
inline constexpr Arrival kNoArrival = (King + 1) * 64;

inline Arrival arrival_of(const Position& position, Move move) {
  return position.at(move.from()).slot() * 64 + move.to().ordinal();
}

/// How often each quiet move has refuted a line: anywhere, and as the sequel to a given move.
class History {
 public:
  /// The part of the history that bears on one node.
  class View {
   public:
    [[nodiscard]] int of(const Position& position, Move move) const {
      const Arrival arrival = arrival_of(position, move);
      return rows_[0][arrival] + rows_[1][arrival] + rows_[2][arrival];
    }

    // The nearer a value is to the limit, the less it grows, so recent results weigh most.
    void reward(const Position& position, Move move, int bonus) {
      constexpr int kLimit = 16384;
      for (std::int16_t* row : rows_) {
        std::int16_t& value = row[arrival_of(position, move)];
        value = std::int16_t(value + bonus - value * std::abs(bonus) / kLimit);
      }
    }

   private:
    friend History;
    std::array<std::int16_t*, 3> rows_{};
  };

  void clear() { std::fill(rows_.begin(), rows_.end(), Row{}); }

  [[nodiscard]] View after(const RecentMoves& recent) {
    View view;
    view.rows_ = {rows_[kAnywhere].data(), rows_[recent[0]].data(), rows_[recent[1]].data()};
    return view;
  }

 private:
  using Row = std::array<std::int16_t, kArrivals>;
  static constexpr Arrival kAnywhere = kNoArrival + 1;

  std::vector<Row> rows_ = std::vector<Row>(kArrivals);
};

}  // namespace rookery
