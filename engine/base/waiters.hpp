#pragma once

#include <algorithm>
#include <memory>
#include <vector>

#include "base/pending.hpp"

namespace rookery {

/// Callbacks that wait for one value. One that hears it may cancel another.
template <class Value>
class Waiters {
 public:
  using Done = std::function<void(const Value&)>;

  /// `on_leave` is called if it is cancelled before it has heard.
  Pending add(Done done, std::function<void()> on_leave = {}) {
    std::erase_if(waiting_, has_left);
    const std::weak_ptr<Done> place =
        waiting_.emplace_back(std::make_shared<Done>(std::move(done)));
    return Pending([place, on_leave = std::move(on_leave)] {
      const auto waiter = place.lock();
      const Done dropped = waiter ? std::exchange(*waiter, nullptr) : nullptr;
      if (dropped && on_leave) on_leave();
    });
  }

  [[nodiscard]] bool empty() const {
    return std::all_of(waiting_.begin(), waiting_.end(), has_left);
  }

  void tell(const Value& value) {
    for (const auto& waiter : std::exchange(waiting_, {})) {
      if (*waiter) std::exchange(*waiter, nullptr)(value);
    }
  }

 private:
  static bool has_left(const std::shared_ptr<Done>& waiter) { return !*waiter; }

  std::vector<std::shared_ptr<Done>> waiting_;
};

}  // namespace rookery
