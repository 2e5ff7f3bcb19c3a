#pragma once

#include <array>
#include <cstring>
#include <limits>

#include "rules/move.hpp"

namespace rookery {

/// Gives out indices in order of merit. Few nodes want more than the first few, so it selects
/// instead of sorting, four lanes at a time (SIMD128 in WASM) and with no branch to mispredict.
class Ranking {
 public:
  void add(int index, int merit) {
    // The index rides in the low bits, so a plain maximum finds both.
    ranks_[slots_++] = merit * kIndexSpan + index;
    ++left_;
    store(slots_, Lanes{} + kNone);
  }

  [[nodiscard]] bool empty() const { return left_ == 0; }

  int take_best() {
    Lanes lanes = Lanes{} + kNone;
    for (int at = 0; at < slots_; at += kLanes) lanes = larger(lanes, below_last_taken(load(at)));
    lanes = larger(lanes, __builtin_shufflevector(lanes, lanes, 2, 3, 0, 1));
    const int best = larger(lanes, __builtin_shufflevector(lanes, lanes, 1, 0, 3, 2))[0];
    last_taken_ = best;
    if (--left_ == 0) {
      slots_ = 0;
      last_taken_ = std::numeric_limits<int>::max();
    }
    return best & (kIndexSpan - 1);
  }

 private:
  using Lanes [[gnu::vector_size(16)]] = int;
  static constexpr int kLanes = 4;
  static constexpr int kIndexSpan = 512;
  static constexpr int kNone = std::numeric_limits<int>::min();
  static_assert(MoveList::kCapacity <= kIndexSpan);

  static Lanes larger(Lanes a, Lanes b) { return a > b ? a : b; }
  [[nodiscard]] Lanes below_last_taken(Lanes lanes) const {
    return lanes < last_taken_ ? lanes : Lanes{} + kNone;
  }

  [[nodiscard]] Lanes load(int at) const {
    Lanes lanes;
    std::memcpy(&lanes, &ranks_[at], sizeof(lanes));
    return lanes;
  }
  void store(int at, Lanes lanes) { std::memcpy(&ranks_[at], &lanes, sizeof(lanes)); }

  std::array<int, MoveList::kCapacity + kLanes> ranks_;
  int slots_ = 0;
  int left_ = 0;
  int last_taken_ = std::numeric_limits<int>::max();
};

}  // namespace rookery
