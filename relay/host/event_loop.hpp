#pragma once

#include <functional>
#include <memory>

#include "async/task.hpp"
#include "base/clock.hpp"

namespace boost::asio {
class io_context;  // NOLINT(readability-identifier-naming)
}

namespace rookery {

[[nodiscard]] Milliseconds wall_time();
/// For timing: it never jumps.
[[nodiscard]] Milliseconds steady_time();

/// The one thread that owns the table, and everything else that is not a worker's.
class EventLoop : public Clock {
 public:
  EventLoop();
  ~EventLoop() override;

  Milliseconds now() override { return wall_time(); }
  Pending after(Milliseconds delay, std::function<void()> callback) override;
  /// The only call that other threads may make.
  void post(std::function<void()> callback);
  [[nodiscard]] std::function<void(std::function<void()>)> poster() {
    return std::bind_front(&EventLoop::post, this);
  }
  /// For the first SIGINT or SIGTERM.
  void on_termination(std::function<void()> callback);

  /// Until `stop`. What a callback throws is logged, and ends that callback alone.
  void run();
  void stop();
  /// Runs until the task has ended.
  template <class Value>
  Result<Value> wait_for(Task<Value> task) {
    std::optional<Result<Value>> outcome;
    const Pending running = start(std::move(task), [&](Result<Value> ended) {
      outcome.emplace(std::move(ended));
      stop();
    });
    while (!outcome) run();
    return std::move(*outcome);
  }

  [[nodiscard]] boost::asio::io_context& context();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace rookery
