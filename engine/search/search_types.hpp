#pragma once

#include <array>
#include <vector>

#include "rules/line.hpp"
#include "search/budget.hpp"
#include "search/ending_tables.hpp"

namespace rookery {

struct SearchRequest {
  /// The position, with the history that repetitions are judged by.
  Line line;
  Budget budget{};
  /// How many of the best moves get a score and a line of their own.
  int lines = 1;
  /// If not empty, the only first moves considered.
  std::vector<Move> root_moves;
  /// Whether the engine first forgets its earlier searches, so that the answer can be reproduced.
  bool starts_fresh = false;
  /// Set by a level below the strongest, which searches with the small net, on one thread and
  /// without tables.
  bool is_handicapped = false;
  /// Tells who is asking, so that an analyst with a queue can let callers take turns.
  std::uint64_t caller = 0;
  /// Set by whoever runs the search.
  const EndingTables* tables = nullptr;

  [[nodiscard]] bool takes_helpers() const { return !starts_fresh && !is_handicapped; }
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

/// A second hash table, in memory that searchers with no other memory in common can all reach.
class SharedTable {
 public:
  using Words = std::array<std::uint64_t, 2>;

  virtual ~SharedTable() = default;
  /// `place` may be any number. Words that are read while they are written may be torn.
  virtual Words read(std::uint32_t place) = 0;
  virtual void write(std::uint32_t place, const Words& words) = 0;
};

/// What a search needs from outside.
class SearchHost {
 public:
  virtual ~SearchHost() = default;
  /// A steady clock.
  virtual Milliseconds now() = 0;
  /// Polled about once a millisecond.
  virtual bool wants_stop() { return false; }
  /// While the opponent thinks, no limit of time ends the search.
  virtual bool is_pondering() { return false; }
  virtual void on_iteration(const SearchReport& /*report*/) {}
  /// Runs `help` on another thread until the result is dropped, which waits for it to return. A
  /// host without threads does nothing.
  virtual Pending start_helper(const std::function<void()>& /*help*/) { return {}; }
  virtual SharedTable* shared_table() { return nullptr; }
};

/// For a search whose budget has no time in it.
struct TimelessHost : SearchHost {
  Milliseconds now() override { return 0; }
};

}  // namespace rookery
