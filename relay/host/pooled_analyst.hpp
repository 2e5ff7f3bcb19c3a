#pragma once

#include "host/worker_pool.hpp"
#include "search/analyst.hpp"

namespace rookery {

/// Our searcher on threads. Each urgency has its own, so a long analysis never keeps a player
/// waiting, and the system gives the less urgent less of its time.
class PooledAnalyst : public Analyst {
 public:
  PooledAnalyst(EventLoop& loop, std::size_t threads);

  Pending search(SearchRequest request, Urgency urgency, Done done) override;
  /// The searches that players and callers are waiting for.
  [[nodiscard]] std::size_t backlog() const { return play_.backlog() + advice_.backlog(); }

 private:
  WorkerPool play_;
  WorkerPool advice_;
  WorkerPool spectators_;
};

}  // namespace rookery
