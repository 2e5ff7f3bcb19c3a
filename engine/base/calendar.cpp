#include "base/calendar.hpp"

#include <chrono>

#include <fmt/format.h>

namespace rookery {

Day day_of(Milliseconds time, int utc_offset_minutes) {
  return Day((time + Milliseconds{60'000} * utc_offset_minutes) / kDayLength);
}

Day day_from(int year, int month, int day) {
  using namespace std::chrono;
  const sys_days first((std::chrono::year(year) / January + months(month - 1)) / 1);
  return Day(first.time_since_epoch().count()) + day - 1;
}

std::string date_of(Day day) {
  using namespace std::chrono;
  const year_month_day date{sys_days(days(day))};
  return fmt::format("{}-{:02}-{:02}", int(date.year()), unsigned(date.month()),
                     unsigned(date.day()));
}

}  // namespace rookery
