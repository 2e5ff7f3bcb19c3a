#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <vector>

#include "search/tree/threats.hpp"

namespace rookery {

/// A piece and where it went.
using Arrival = int;

/// The moves of one, two and four plies ago.
using RecentMoves = std::array<Arrival, 3>;

inline constexpr int kArrivals = Piece::kSlots * 64;
/// Stands for the null move. It uses a slot that no piece has.
inline constexpr Arrival kNoArrival = (King + 1) * 64;

inline Arrival arrival_of(const Position& position, Move move) {
  return position.at(move.from()).slot() * 64 + move.to().ordinal();
}

/// The nearer a value is to the limit, the less it grows, so recent results weigh most.
template <int kLimit>
void adjust_towards_limit(std::int16_t& value, int bonus) {
  bonus = std::min(std::max(bonus, -kLimit / 4), kLimit / 4);
  value = std::int16_t(value + bonus - value * std::abs(bonus) / kLimit);
}

/// How often each move has refuted a line. A quiet move is known by its squares and whether they
/// are attacked, and as the sequel to a recent move. A noisy one is known by what it takes.
class History {
  static constexpr int kLimit = 16384;

 public:
  /// The part of the history that bears on the quiet moves of one node.
  class View {
   public:
    [[nodiscard]] const Threats& threats() const { return threats_; }

    [[nodiscard]] int of(Move move, Arrival arrival) const {
      return anywhere(move) + sequels_[0][arrival] + sequels_[1][arrival] +
             sequels_[2][arrival] / 2;
    }
    void reward(Move move, Arrival arrival, int bonus) {
      reward_anywhere(move, bonus);
      reward_as_sequel(arrival, bonus);
    }
    void reward_anywhere(Move move, int bonus) {
      adjust_towards_limit<kLimit>(anywhere(move), bonus);
    }
    void reward_as_sequel(Arrival arrival, int bonus) {
      adjust_towards_limit<kLimit>(sequels_[0][arrival], bonus);
      adjust_towards_limit<kLimit>(sequels_[1][arrival], bonus);
      adjust_towards_limit<kLimit>(sequels_[2][arrival], bonus / 2);
    }

   private:
    friend History;

    [[nodiscard]] std::int16_t& anywhere(Move move) const {
      const int danger =
          2 * int(threats_.is_attacked(move.from())) + int(threats_.is_attacked(move.to()));
      return by_squares_[(move.from().ordinal() * 64 + move.to().ordinal()) * 4 + danger];
    }

    Threats threats_;
    std::int16_t* by_squares_ = nullptr;
    std::array<std::int16_t*, 3> sequels_{};
  };

  void clear() {
    std::fill(sequels_.begin(), sequels_.end(), Row{});
    by_squares_ = {};
    by_victim_ = {};
  }

  void focus(View& view, const Position& position, const RecentMoves& recent) {
    view.threats_ = Threats(position);
    view.by_squares_ = by_squares_[position.turn()].data();
    for (std::size_t at = 0; at < recent.size(); ++at)
      view.sequels_[at] = sequels_[recent[at]].data();
  }

  [[nodiscard]] int of_noisy(const Position& position, Move move) const {
    return by_victim_[position.at(move.to()).role()][arrival_of(position, move)];
  }
  void reward_noisy(const Position& position, Move move, int bonus) {
    adjust_towards_limit<kLimit>(
        by_victim_[position.at(move.to()).role()][arrival_of(position, move)], bonus);
  }

 private:
  using Row = std::array<std::int16_t, kArrivals>;

  std::vector<Row> sequels_ = std::vector<Row>(kArrivals);
  ByColor<std::array<std::int16_t, std::size_t{64} * 64 * 4>> by_squares_{};
  std::array<Row, 6> by_victim_{};
};

}  // namespace rookery
