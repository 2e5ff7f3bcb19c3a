#include "cli/inline_host.hpp"

#include <cassert>
#include <chrono>
#include <thread>

#include "host/event_loop.hpp"

namespace rookery::cli {

Milliseconds InlineHost::now() {
  return wall_time();
}

Pending InlineHost::after(Milliseconds delay, std::function<void()> callback) {
  const std::pair key(now() + delay, ++timers_set_);
  timers_.emplace(key, std::move(callback));
  return Pending([this, key] { timers_.erase(key); });
}

Pending InlineHost::search(SearchRequest request, Urgency /*urgency*/, Done done) {
  return after(0, [this, request = std::move(request), done = std::move(done)] {
    if (!searcher_) searcher_.emplace();
    done(searcher_->search(request, *this));
  });
}

void InlineHost::run_next() {
  assert(!timers_.empty());
  const auto timer = timers_.extract(timers_.begin());
  std::this_thread::sleep_for(std::chrono::milliseconds(timer.key().first - now()));
  timer.mapped()();
}

}  // namespace rookery::cli
