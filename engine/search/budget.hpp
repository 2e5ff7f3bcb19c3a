#pragma once

#include <cstdint>
#include <optional>

#include "base/clock.hpp"
#include "search/score.hpp"

namespace rookery {

/// The mover's clock.
struct TimeLeft {
  static constexpr Milliseconds kUsualOverhead = 30;

  Milliseconds remaining;
  Milliseconds increment = 0;
  std::optional<int> moves_to_go;
  /// What passes between the end of a search and the press of the clock.
  Milliseconds overhead = kUsualOverhead;
};

/// When a search ends: at whichever limit it meets first.
struct Budget {
  static constexpr int kDeepest = kMaxPly - 1;

  int depth = kDeepest;
  std::optional<std::uint64_t> nodes;
  std::optional<Milliseconds> time;
  std::optional<TimeLeft> clock;

  [[nodiscard]] bool is_unlimited() const { return depth == kDeepest && !nodes && !time && !clock; }
  /// When the search is cut off, wherever it is.
  [[nodiscard]] std::optional<Milliseconds> deadline() const;
  /// On a clock, when to begin no further iteration.
  [[nodiscard]] std::optional<Milliseconds> target_time() const;
};

}  // namespace rookery
