#include "host/pooled_analyst.hpp"

#include <limits>

#include "search/searcher.hpp"

namespace rookery {
namespace {

constexpr std::size_t kLongestAdviceQueue = 64;
constexpr std::size_t kSpectatorsHashMegabytes = 4;

class CancellableHost : public SearchHost {
 public:
  explicit CancellableHost(const std::atomic<bool>& cancelled) : cancelled_(cancelled) {}

  Milliseconds now() override {
    const auto time = std::chrono::steady_clock::now().time_since_epoch();
    return std::chrono::duration_cast<std::chrono::milliseconds>(time).count();
  }
  bool wants_stop() override { return cancelled_; }

 private:
  const std::atomic<bool>& cancelled_;
};

}  // namespace

// A game asks for one move at a time, so the number of games bounds the players' queue.
PooledAnalyst::PooledAnalyst(EventLoop& loop, std::size_t threads)
    : play_(loop, {threads, std::numeric_limits<std::size_t>::max(), /*niceness=*/2}),
      advice_(loop, {threads, kLongestAdviceQueue, /*niceness=*/5}),
      spectators_(loop, {1, kLongestAdviceQueue, /*niceness=*/10}) {}

Pending PooledAnalyst::search(SearchRequest request, Urgency urgency, Done done) {
  const auto report = std::make_shared<SearchReport>();
  const auto search = [report, urgency,
                       request = std::move(request)](const std::atomic<bool>& cancelled) {
    thread_local Searcher searcher(urgency == Urgency::Spectators
                                       ? kSpectatorsHashMegabytes
                                       : Searcher::kDefaultHashMegabytes);
    CancellableHost host(cancelled);
    *report = searcher.search(request, host);
  };
  WorkerPool& pool = urgency == Urgency::Play     ? play_
                     : urgency == Urgency::Advice ? advice_
                                                  : spectators_;
  return pool.run_cancellably(search, [report, done = std::move(done)](const Result<>& ran) {
    done(ran.map([&] { return std::move(*report); }));
  });
}

}  // namespace rookery
