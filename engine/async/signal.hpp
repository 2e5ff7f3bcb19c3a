#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>

#include "async/task.hpp"
#include "base/clock.hpp"

namespace rookery {

/// Tells its listeners each time that something happens. A listener may add or drop listeners,
/// itself included, or destroy the signal.
template <class... News>
class Signal {
 public:
  using Listener = std::function<void(const News&...)>;

  Pending listen(Listener listener) {
    listeners_->emplace(++last_, std::move(listener));
    return Pending([weak = std::weak_ptr(listeners_), number = last_] {
      if (const auto listeners = weak.lock()) listeners->erase(number);
    });
  }

  Task<> next() {
    async::Wakeup came;
    const Pending listening = listen([&](const News&... /*news*/) { came.notify(); });
    co_await came;
  }

  /// Ends as soon as `condition` holds: now, or at a signal.
  Task<> until(std::function<bool()> condition) {
    if (condition()) co_return;
    async::Wakeup met;
    const Pending listening = listen([&](const News&... /*news*/) {
      if (condition()) met.notify();
    });
    co_await met;
  }

  /// The same, or when the time is up.
  Task<> until(std::function<bool()> condition, Clock& clock, Milliseconds timeout) {
    async::Wakeup ended;
    const Pending timer = clock.after(timeout, [&] { ended.notify(); });
    const Pending listening = listen([&](const News&... /*news*/) {
      if (condition()) ended.notify();
    });
    if (!condition()) co_await ended;
  }

  void emit(const News&... news) const {
    const auto listeners = listeners_;
    const std::uint64_t last = last_;
    for (auto entry = listeners->begin(); entry != listeners->end() && entry->first <= last;) {
      const auto [number, listener] = *entry;
      listener(news...);
      entry = listeners->upper_bound(number);
    }
  }

 private:
  std::shared_ptr<std::map<std::uint64_t, Listener>> listeners_ =
      std::make_shared<std::map<std::uint64_t, Listener>>();
  std::uint64_t last_ = 0;
};

}  // namespace rookery
