#pragma once

#include <functional>
#include <utility>

namespace rookery {

/// Owns a callback that is still to come, such as a timer's. Dropping it cancels the callback;
/// that is harmless once it has run, and allowed from inside it.
class [[nodiscard]] Pending {
 public:
  Pending() = default;
  explicit Pending(std::function<void()> cancel) : cancel_(std::move(cancel)) {}
  Pending(Pending&& other) noexcept : cancel_(std::exchange(other.cancel_, nullptr)) {}
  Pending& operator=(Pending&& other) noexcept {
    const Pending replaced(std::exchange(cancel_, std::exchange(other.cancel_, nullptr)));
    return *this;
  }
  ~Pending() {
    if (cancel_) cancel_();
  }

  explicit operator bool() const { return bool(cancel_); }

 private:
  std::function<void()> cancel_;
};

}  // namespace rookery
