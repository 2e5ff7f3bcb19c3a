#include "host/pooled_analyst.hpp"

#include <limits>

#include "host/event_loop.hpp"
#include "host/helper_thread.hpp"
#include "search/searcher.hpp"

namespace rookery {
namespace {

constexpr std::size_t kLongestAdviceQueue = 64;
constexpr std::size_t kNoLimit = std::numeric_limits<std::size_t>::max();
constexpr std::size_t kSpareThreads = 3;
/// Either takes a fraction of a second.
constexpr std::uint64_t kShortSearchNodes = 500'000;
constexpr Milliseconds kShortSearchTime = 300;
constexpr std::size_t kSpectatorsHashMegabytes = 4;

class CancellableHost : public SearchHost {
 public:
  explicit CancellableHost(const std::atomic<bool>& cancelled) : cancelled_(cancelled) {}

  Milliseconds now() override { return steady_time(); }
  bool wants_stop() override { return cancelled_; }
  Pending start_helper(const std::function<void()>& help) override {
    return run_on_helper_thread(help);
  }

 private:
  const std::atomic<bool>& cancelled_;
};

}  // namespace

// A game asks for one move at a time, and jobs are few, which bounds their queues.
PooledAnalyst::PooledAnalyst(EventLoop& loop, std::size_t threads, std::size_t advice_threads,
                             const EndingTables* tables)
    : threads_(threads),
      advice_threads_(advice_threads),
      tables_(tables),
      short_play_(loop, {threads, kNoLimit, /*niceness=*/1}),
      timed_play_(loop, {threads, kNoLimit, /*niceness=*/2, kSpareThreads}),
      play_(loop, {threads, kNoLimit, /*niceness=*/4, kSpareThreads}),
      short_advice_(loop, {threads, kLongestAdviceQueue, /*niceness=*/5}),
      advice_(loop, {threads, kLongestAdviceQueue, /*niceness=*/7, kSpareThreads}),
      spectators_(loop, {1, kLongestAdviceQueue, /*niceness=*/10}),
      reviews_(loop, {threads, kNoLimit, /*niceness=*/15}) {}

std::size_t PooledAnalyst::backlog() const {
  return short_play_.backlog() + timed_play_.backlog() + play_.backlog() + short_advice_.backlog() +
         advice_.backlog();
}

WorkerPool& PooledAnalyst::pool_for(const Budget& budget, Urgency urgency) {
  const bool is_short = (budget.nodes && *budget.nodes <= kShortSearchNodes) ||
                        (budget.deadline() && *budget.deadline() <= kShortSearchTime);
  if (urgency == Urgency::Play) return is_short ? short_play_ : budget.clock ? timed_play_ : play_;
  if (urgency == Urgency::Advice) return is_short ? short_advice_ : advice_;
  return urgency == Urgency::Spectators ? spectators_ : reviews_;
}

Pending PooledAnalyst::search(SearchRequest request, Urgency urgency, Done done) {
  WorkerPool& pool = pool_for(request.budget, urgency);
  const std::uint64_t caller = request.caller;
  // An answer that can be reproduced is the same on a machine without the tables.
  if (!request.starts_fresh && !request.is_handicapped) request.tables = tables_;
  const auto report = std::make_shared<SearchReport>();
  const auto search = [report, urgency, threads = urgency == Urgency::Advice ? advice_threads_ : 1,
                       request = std::move(request)](const std::atomic<bool>& cancelled) {
    thread_local Searcher searcher(
        urgency == Urgency::Spectators ? kSpectatorsHashMegabytes : Searcher::kDefaultHashMegabytes,
        threads);
    CancellableHost host(cancelled);
    *report = searcher.search(request, host);
  };
  return pool.run_cancellably(
      search,
      [report, done = std::move(done)](const Result<>& ran) {
        done(ran.map([&] { return std::move(*report); }));
      },
      caller);
}

}  // namespace rookery
