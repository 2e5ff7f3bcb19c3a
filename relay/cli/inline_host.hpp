#pragma once

#include <map>

#include "search/analyst.hpp"
#include "search/searcher.hpp"

namespace rookery::cli {

/// Timers and searches on the caller's own thread, which is enough for one call at a time.
class InlineHost : public Clock, public Analyst, public SearchHost {
 public:
  Milliseconds now() override;
  Pending after(Milliseconds delay, std::function<void()> callback) override;
  Pending search(SearchRequest request, Urgency urgency, Done done) override;

  /// Sleeps until the earliest timer is due, and runs it. There must be one.
  void run_next();

 private:
  /// By the time that they are due, then in the order set.
  std::map<std::pair<Milliseconds, std::uint64_t>, std::function<void()>> timers_;
  std::uint64_t timers_set_ = 0;
  std::optional<Searcher> searcher_;
};

}  // namespace rookery::cli
