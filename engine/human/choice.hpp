#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>
#include <vector>

#include "rules/square_set.hpp"

/// How a fact becomes an input of the policy net. Each fact is one choice among a few, and has a
/// row of weights for each of them.
namespace rookery::human {

template <int kAmong>
struct Choice {
  static constexpr int kCount = kAmong;
  int value;

  /// Two facts as one, with a row for each pair of their values.
  template <int kOthers>
  constexpr Choice<kAmong * kOthers> operator*(Choice<kOthers> other) const {
    return {value * kOthers + other.value};
  }
};

constexpr Choice<2> whether(bool holds) {
  return {int(holds)};
}
constexpr Choice<6> which(Role role) {
  return {role};
}
template <int kMost>
constexpr Choice<kMost + 1> up_to(int count) {
  return {std::clamp(count, 0, kMost)};
}
/// How many of the rising `bounds` the value has reached.
template <std::size_t kBounds>
constexpr Choice<int(kBounds) + 1> among(const std::array<int, kBounds>& bounds, int value) {
  return {int(std::upper_bound(bounds.begin(), bounds.end(), value) - bounds.begin())};
}

using Row = std::uint16_t;

/// Gives each fact its rows in the order of the calls, so none of them may be skipped.
class RowWriter {
 public:
  explicit RowWriter(std::vector<Row>& rows) : rows_(rows) {}

  template <int kCount>
  void add(Choice<kCount> choice) {
    add_if(true, choice);
  }
  /// Most facts have a usual value that needs no row, which saves time.
  template <int kCount = 1>
  void add_if(bool applies, Choice<kCount> choice = {0}) {
    if (applies) write(choice);
    used_ += kCount;
  }
  template <class Describe>
  void add_each(SquareSet squares, Describe describe) {
    for (const Square square : squares) write(describe(square));
    used_ += decltype(describe(Square{}))::kCount;
  }
  [[nodiscard]] int used() const { return used_; }

 private:
  template <int kCount>
  void write(Choice<kCount> choice) {
    assert(choice.value >= 0 && choice.value < kCount);
    rows_.push_back(Row(used_ + choice.value));
  }

  std::vector<Row>& rows_;
  int used_ = 0;
};

}  // namespace rookery::human
