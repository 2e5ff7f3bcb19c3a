#include "host/pooled_analyst.hpp"

#include <limits>

#include "host/event_loop.hpp"
#include "host/helper_thread.hpp"
#include "search/searcher.hpp"

namespace rookery {
namespace {

constexpr std::size_t kLongestAdviceQueue = 64;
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
PooledAnalyst::PooledAnalyst(EventLoop& loop, std::size_t threads, std::size_t advice_threads)
    : threads_(threads),
      advice_threads_(advice_threads),
      play_(loop, {threads, std::numeric_limits<std::size_t>::max(), /*niceness=*/2}),
      advice_(loop, {threads, kLongestAdviceQueue, /*niceness=*/5}),
      spectators_(loop, {1, kLongestAdviceQueue, /*niceness=*/10}),
      reviews_(loop, {threads, std::numeric_limits<std::size_t>::max(), /*niceness=*/15}) {}

Pending PooledAnalyst::search(SearchRequest request, Urgency urgency, Done done) {
  const auto report = std::make_shared<SearchReport>();
  const auto search = [report, urgency, threads = urgency == Urgency::Advice ? advice_threads_ : 1,
                       request = std::move(request)](const std::atomic<bool>& cancelled) {
    thread_local Searcher searcher(
        urgency == Urgency::Spectators ? kSpectatorsHashMegabytes : Searcher::kDefaultHashMegabytes,
        threads);
    CancellableHost host(cancelled);
    *report = searcher.search(request, host);
  };
  const std::array by_urgency = {&reviews_, &spectators_, &advice_, &play_};
  WorkerPool& pool = *by_urgency[std::size_t(urgency)];
  return pool.run_cancellably(search, [report, done = std::move(done)](const Result<>& ran) {
    done(ran.map([&] { return std::move(*report); }));
  });
}

}  // namespace rookery
