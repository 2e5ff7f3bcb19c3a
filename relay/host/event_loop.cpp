#include "host/event_loop.hpp"

#include <chrono>
#include <optional>

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>

#include "host/log.hpp"

namespace rookery {

namespace asio = boost::asio;

struct EventLoop::Parts {
  asio::io_context context{1};
  std::optional<asio::signal_set> signals;
};

Milliseconds wall_time() {
  const auto time = std::chrono::system_clock::now().time_since_epoch();
  return std::chrono::duration_cast<std::chrono::milliseconds>(time).count();
}

Milliseconds steady_time() {
  const auto time = std::chrono::steady_clock::now().time_since_epoch();
  return std::chrono::duration_cast<std::chrono::milliseconds>(time).count();
}

EventLoop::EventLoop() : parts_(std::make_unique<Parts>()) {}
EventLoop::~EventLoop() = default;

Pending EventLoop::after(Milliseconds delay, std::function<void()> callback) {
  struct Timer {
    asio::steady_timer timer;
    std::function<void()> callback;
  };
  const auto timer = std::make_shared<Timer>(
      Timer{asio::steady_timer(context(), std::chrono::milliseconds(delay)), std::move(callback)});
  timer->timer.async_wait([weak = std::weak_ptr(timer)](boost::system::error_code /*error*/) {
    if (const auto due = weak.lock()) std::exchange(due->callback, nullptr)();
  });
  return Pending([timer] {});  // A timer that is destroyed is cancelled.
}

void EventLoop::post(std::function<void()> callback) {
  asio::post(context(), std::move(callback));
}

void EventLoop::on_termination(std::function<void()> callback) {
  parts_->signals.emplace(context(), SIGINT, SIGTERM)
      .async_wait(
          [callback = std::move(callback)](boost::system::error_code error, int /*signal*/) {
            if (!error) callback();
          });
}

void EventLoop::run() {
  auto stays_open = asio::make_work_guard(context());
  while (!context().stopped()) {
    try {
      context().run();
    } catch (const std::exception& error) {
      log::write(log::Level::Error, "unexpected failure", {{"error", error.what()}});
    }
  }
  stays_open.reset();  // A context that runs out of work stops itself.
  context().restart();
}

void EventLoop::stop() {
  context().stop();
}

asio::io_context& EventLoop::context() {
  return parts_->context;
}

}  // namespace rookery
