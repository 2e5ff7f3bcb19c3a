#pragma once

#include "host/worker_pool.hpp"
#include "search/analyst.hpp"

namespace rookery {

/// Our searcher on threads. Each urgency has its own, and the system gives the less urgent less of
/// its time. Searches that are short or on a clock never wait behind the others.
class PooledAnalyst : public Analyst {
 public:
  /// `threads` searches of each urgency run at once, and each for advice on `advice_threads`.
  /// `tables` may be null.
  PooledAnalyst(EventLoop& loop, std::size_t threads, std::size_t advice_threads,
                const EndingTables* tables);

  Pending search(SearchRequest request, Urgency urgency, Done done) override;
  [[nodiscard]] std::size_t review_width() const override { return threads_; }
  /// The searches that players and callers are waiting for.
  [[nodiscard]] std::size_t backlog() const;

 private:
  [[nodiscard]] WorkerPool& pool_for(const Budget& budget, Urgency urgency);

  std::size_t threads_;
  std::size_t advice_threads_;
  const EndingTables* tables_;
  WorkerPool short_play_;
  WorkerPool timed_play_;
  WorkerPool play_;
  WorkerPool short_advice_;
  WorkerPool advice_;
  WorkerPool spectators_;
  WorkerPool reviews_;
};

}  // namespace rookery
