#pragma once

#include <string>

#include "base/clock.hpp"

namespace rookery {

/// Counted from 1 January 1970.
using Day = int;
inline constexpr Milliseconds kDayLength = 86'400'000;

[[nodiscard]] Day day_of(Milliseconds time, int utc_offset_minutes = 0);
/// Month and day count from 1, and may run over into the next year or month.
[[nodiscard]] Day day_from(int year, int month, int day);
/// YYYY-MM-DD.
[[nodiscard]] std::string date_of(Day day);

}  // namespace rookery
