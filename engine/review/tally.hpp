#pragma once

#include <optional>

#include "fields/fields.hpp"
#include "review/accuracy.hpp"
#include "review/game_review.hpp"

namespace rookery {

struct MoveCounts {
  std::array<int, names_of(Classification{}).size()> by_classification{};
  int only_moves = 0;
  int missed_wins = 0;
  int book_moves = 0;
  int sacrifices = 0;

  void list(Fields& fields);
};

/// How well some moves were played.
struct Tally {
  Accuracy accuracy;
  MoveCounts counts;

  void add(const ReviewedMove& move);
};

template <class Value>
struct ByPhase {
  std::array<Value, names_of(Phase{}).size()> values{};

  Value& operator[](Phase phase) { return values[std::size_t(phase)]; }
  const Value& operator[](Phase phase) const { return values[std::size_t(phase)]; }

  void list(Fields& fields) {
    for (const Phase phase : kPhases) fields(name_of(phase), (*this)[phase]);
  }
};

}  // namespace rookery
