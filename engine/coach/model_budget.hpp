#pragma once

#include <cstdint>

#include "base/calendar.hpp"
#include "storage/store.hpp"

namespace rookery {

/// What a host's own models may still spend on coaching today, by UTC. The count is stored, since
/// a relay that is started on demand may start many times in a day.
class ModelBudget {
 public:
  explicit ModelBudget(std::int64_t daily_tokens) : daily_tokens_(daily_tokens) {}

  /// Counts a request at its estimate before it is sent, so that one which is broken off counts
  /// too, and many at once cannot pass the cap.
  Task<> reserve(Store& store, std::int64_t estimate, Milliseconds now);
  /// Puts what it really took in the estimate's place.
  Task<> settle(Store& store, std::int64_t estimate, std::int64_t spent);

 private:
  Task<> save(Store& store) const;

  std::int64_t daily_tokens_;
  Day day_ = 0;
  std::int64_t spent_ = 0;
};

}  // namespace rookery
