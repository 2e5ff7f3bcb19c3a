#pragma once

#include <list>

#include "async/signal.hpp"

namespace rookery {

/// Lets tasks through one at a time, in the order in which they asked. It has to outlast them.
class Mutex {
 public:
  /// It is held for as long as the result is kept.
  Task<Pending> lock() {
    const auto place = queue_.emplace(queue_.end());
    Pending held([this, place] {
      queue_.erase(place);
      released_.emit();
    });
    co_await released_.until([&] { return place == queue_.begin(); });
    co_return std::move(held);
  }

 private:
  std::list<char> queue_;
  Signal<> released_;
};

}  // namespace rookery
