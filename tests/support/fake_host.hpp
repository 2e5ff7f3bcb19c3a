#pragma once

#include <map>

#include "base/random.hpp"
#include "search/analyst.hpp"
#include "search/searcher.hpp"
#include "support/memory_store.hpp"
#include "tools/host.hpp"

namespace rookery {

/// Moves only when told.
class FakeClock : public Clock {
 public:
  Milliseconds now() override { return now_; }

  Pending after(Milliseconds delay, std::function<void()> callback) override {
    const std::pair key(now_ + delay, ++timers_set_);
    timers_.emplace(key, std::move(callback));
    return Pending([this, key] { timers_.erase(key); });
  }

  void pass(Milliseconds time) {
    const Milliseconds end = now_ + time;
    while (!timers_.empty() && timers_.begin()->first.first <= end) {
      const auto timer = timers_.extract(timers_.begin());
      now_ = std::max(now_, timer.key().first);
      timer.mapped()();
    }
    now_ = end;
  }

  /// As in a suspended tab.
  void pass_without_timers(Milliseconds time) { now_ += time; }

  /// Runs a task for at most so long.
  template <class Value>
  Result<Value> finish(Task<Value> task, Milliseconds time = 0) {
    std::optional<Result<Value>> outcome;
    const Pending running =
        start(std::move(task), [&](Result<Value> ended) { outcome.emplace(std::move(ended)); });
    pass(time);
    if (!outcome) return fail("unfinished", "The task has not ended.");
    return std::move(*outcome);
  }

 private:
  Milliseconds now_ = 1'700'000'000'000;  // 14 November 2023.
  std::map<std::pair<Milliseconds, int>, std::function<void()>> timers_;
  int timers_set_ = 0;
};

/// A fake clock, a store in memory, and the real searcher.
class FakeHost : public FakeClock, public Analyst {
 public:
  static constexpr Milliseconds kSearchTime = 100;

  Pending search(SearchRequest request, Urgency /*urgency*/, Done done) override {
    ++searches_asked;
    request.budget.nodes = search_nodes;
    return after(kSearchTime, [this, request, done] {
      TimelessHost timeless;
      done(engine_is_broken ? fail("engine_failed", "It crashed.")
                            : Result<SearchReport>(Searcher(1).search(request, timeless)));
    });
  }

  MemoryStore store{*this};
  std::map<std::string_view, std::string_view> assets;
  Host ports{*this, store, [random = Random(1)]() mutable { return random.next(); },
             [this](std::string_view name) -> Task<std::string_view> { co_return assets[name]; }};
  bool engine_is_broken = false;
  std::uint64_t search_nodes = 2000;
  int searches_asked = 0;
};

}  // namespace rookery
