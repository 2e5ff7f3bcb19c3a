#pragma once

#include "host/worker_pool.hpp"
#include "search/analyst.hpp"

namespace rookery {

/// Our searcher on threads. Each urgency has its own, so a long analysis never keeps a player
/// waiting, and the system gives the less urgent less of its time.
class PooledAnalyst : public Analyst {
 public:
  /// `threads` searches of each urgency run at once, and each for advice on `advice_threads`.
  PooledAnalyst(EventLoop& loop, std::size_t threads, std::size_t advice_threads);

  Pending search(SearchRequest request, Urgency urgency, Done done) override;
  [[nodiscard]] std::size_t review_width() const override { return threads_; }
  /// The searches that players and callers are waiting for.
  [[nodiscard]] std::size_t backlog() const { return play_.backlog() + advice_.backlog(); }

 private:
  std::size_t threads_;
  std::size_t advice_threads_;
  WorkerPool play_;
  WorkerPool advice_;
  WorkerPool spectators_;
  WorkerPool reviews_;
};

}  // namespace rookery
