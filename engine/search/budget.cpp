#include "search/budget.hpp"

#include <algorithm>

namespace rookery {
namespace {

constexpr int kMovesToPlanFor = 30;

Milliseconds usable(const TimeLeft& clock) {
  return std::max<Milliseconds>(clock.remaining - clock.overhead, 2);
}

Milliseconds fair_share(const TimeLeft& clock) {
  const int moves = std::clamp(clock.moves_to_go.value_or(kMovesToPlanFor), 1, kMovesToPlanFor);
  return std::max<Milliseconds>(usable(clock) / moves + clock.increment * 3 / 4 - clock.overhead,
                                1);
}

}  // namespace

std::optional<Milliseconds> Budget::deadline() const {
  if (!clock) return time;
  const Milliseconds most = std::min(3 * fair_share(*clock), usable(*clock) / 2);
  return std::min(most, time.value_or(most));
}

std::optional<Milliseconds> Budget::target_time() const {
  if (!clock) return std::nullopt;
  return std::min(fair_share(*clock), usable(*clock) / 2) * 2 / 3;
}

}  // namespace rookery
