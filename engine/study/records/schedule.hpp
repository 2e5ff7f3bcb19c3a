#pragma once

#include <cstdint>

#include "base/calendar.hpp"

namespace rookery {

/// Study's days are those of the learner's time zone.
inline constexpr Day kLastDay = 2'000'000;

enum class Grade : std::uint8_t { Again = 1, Hard, Good, Easy };

/// How well something is remembered, as FSRS-6 models it.
struct Memory {
  /// The days until the chance of recall falls to 90%; 0 before the first review.
  double stability = 0;
  /// From 1 to 10.
  double difficulty = 0;

  [[nodiscard]] Memory after(Grade grade, int elapsed_days) const;
  /// The days until the next review.
  [[nodiscard]] int interval() const;
};

}  // namespace rookery
