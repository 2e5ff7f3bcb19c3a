#pragma once

#include "review/accuracy.hpp"
#include "review/game_review.hpp"

namespace rookery {

/// How well some moves were played.
class Tally {
 public:
  void add(const ReviewedMove& move);

  [[nodiscard]] Json accuracy_json() const;
  /// The moves in each class, then `onlyMoves` and `missedWins`.
  [[nodiscard]] Json counts_json() const;

 private:
  Accuracy accuracy_;
  std::array<int, names_of(Classification{}).size()> by_classification_{};
  int only_moves_ = 0;
  int missed_wins_ = 0;
};

}  // namespace rookery
