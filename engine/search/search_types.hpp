#pragma once

#include <vector>

#include "rules/line.hpp"
#include "search/budget.hpp"

namespace rookery {

struct SearchRequest {
  /// The position, with the history that repetitions are judged by.
  Line line;
  Budget budget{};
  /// How many of the best moves get a score and a line of their own.
  int lines = 1;
  /// If not empty, the only first moves considered.
  std::vector<Move> root_moves{};
};

struct ScoredLine {
  Score score = 0;
  std::vector<Move> moves;
};

struct SearchReport {
  /// Best first; empty if there is no legal move.
  std::vector<ScoredLine> lines;
  int depth = 0;
  std::uint64_t nodes = 0;
  Milliseconds elapsed = 0;
};

/// What a search needs from outside.
class SearchHost {
 public:
  virtual ~SearchHost() = default;
  /// A steady clock.
  virtual Milliseconds now() = 0;
  /// Polled about once a millisecond.
  virtual bool wants_stop() { return false; }
  virtual void on_iteration(const SearchReport& /*report*/) {}
};

}  // namespace rookery
