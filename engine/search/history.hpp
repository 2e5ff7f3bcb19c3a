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

/// How often each move has refuted a line. A quiet move is known anywhere and as the sequel to a
/// given move, and a noisy one by what it takes.
class History {
 public:
  /// The part of the history that bears on one node.
  class View {
   public:
    [[nodiscard]] int of_quiet(const Position& position, Move move) const {
      const Arrival arrival = arrival_of(position, move);
      return anywhere(position, move) + sequels_[0][arrival] + sequels_[1][arrival];
    }
    [[nodiscard]] int of_noisy(const Position& position, Move move) const {
      return by_victim(position, move);
    }

    void reward_quiet(const Position& position, Move move, int bonus) {
      adjust(anywhere(position, move), bonus);
      for (std::int16_t* row : sequels_) adjust(row[arrival_of(position, move)], bonus);
    }
    void reward_noisy(const Position& position, Move move, int bonus) {
      adjust(by_victim(position, move), bonus);
    }

   private:
    friend History;

    // The nearer a value is to the limit, the less it grows, so recent results weigh most.
    static void adjust(std::int16_t& value, int bonus) {
      constexpr int kLimit = 16384;
      value = std::int16_t(value + bonus - value * std::abs(bonus) / kLimit);
    }

    [[nodiscard]] std::int16_t& anywhere(const Position& position, Move move) const {
      return history_->by_squares_[position.turn()][move.from().ordinal()][move.to().ordinal()];
    }
    [[nodiscard]] std::int16_t& by_victim(const Position& position, Move move) const {
      return history_->by_victim_[position.at(move.to()).role()][arrival_of(position, move)];
    }

    History* history_ = nullptr;
    std::array<std::int16_t*, 2> sequels_{};
  };

  void clear() {
    std::fill(sequels_.begin(), sequels_.end(), Row{});
    by_squares_ = {};
    by_victim_ = {};
  }

  [[nodiscard]] View after(const RecentMoves& recent) {
    View view;
    view.history_ = this;
    view.sequels_ = {sequels_[recent[0]].data(), sequels_[recent[1]].data()};
    return view;
  }

 private:
  using Row = std::array<std::int16_t, kArrivals>;

  std::vector<Row> sequels_ = std::vector<Row>(kArrivals);
  ByColor<std::array<std::array<std::int16_t, 64>, 64>> by_squares_{};
  std::array<Row, 6> by_victim_{};
};

}  // namespace rookery
