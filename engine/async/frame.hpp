#pragma once

#include <memory>
#include <utility>

#include "base/result.hpp"

#if __has_include(<coroutine>) && defined(__cpp_impl_coroutine)
#include <coroutine>
namespace rookery::async {
namespace coro = std;
}
#else
#include <experimental/coroutine>
namespace rookery::async {
namespace coro = std::experimental;
}
#endif

/// What `Task` is made of. A thread runs one coroutine at a time: one that is woken by another
/// waits until that has come to rest. So no task is re-entered, and the stack stays flat.
namespace rookery::async {

using Handle = coro::coroutine_handle<>;

/// The part of a task's promise that does not depend on its value.
class Frame {
 public:
  Frame() = default;
  Frame(const Frame&) = delete;
  Frame& operator=(const Frame&) = delete;
  ~Frame();

  coro::suspend_always initial_suspend() { return {}; }
  auto final_suspend() noexcept {
    struct End : coro::suspend_always {
      void await_suspend(Handle /*ended*/) noexcept { running().end(); }
    };
    return End{};
  }
  void unhandled_exception();

  [[nodiscard]] static Frame& running();
  static void fail_running(Failure failure);
  /// Stops a failure from passing on to the frame that awaits this one.
  void keep_failure() { keeps_failure_ = true; }
  void wake();

 protected:
  void set_handle(Handle handle) { handle_ = handle; }
  void set_failure(Failure failure);

 private:
  friend class OwnedFrame;

  void end();

  Handle handle_;
  Frame* caller_ = nullptr;
  /// The frame that was started from outside, and that owns this one.
  const Frame* root_ = this;
  std::unique_ptr<Failure> failure_;
  bool keeps_failure_ = false;
  bool is_queued_ = false;
};

/// Destroying a frame destroys its locals, and so cancels whatever it waits for.
class OwnedFrame {
 public:
  explicit OwnedFrame(Frame* frame) : frame_(frame) {}
  OwnedFrame(OwnedFrame&& other) noexcept : frame_(std::exchange(other.frame_, nullptr)) {}
  OwnedFrame& operator=(OwnedFrame&&) = delete;
  ~OwnedFrame();

  [[nodiscard]] Frame& frame() const { return *frame_; }
  /// Runs it beside the running task, which has to own it.
  void fork() const;

  [[nodiscard]] bool await_ready() const { return false; }
  void await_suspend(Handle caller) const;

 protected:
  /// Null if it has succeeded. A frame that has failed is destroyed.
  [[nodiscard]] std::unique_ptr<Failure> take_failure();

 private:
  Frame* frame_;
};

/// Lets one task sleep until it is notified, which may have happened already.
class Wakeup {
 public:
  void notify() {
    is_notified_ = true;
    if (Frame* sleeper = std::exchange(sleeper_, nullptr)) sleeper->wake();
  }

  [[nodiscard]] bool await_ready() const { return is_notified_; }
  void await_suspend(Handle /*sleeper*/) { sleeper_ = &Frame::running(); }
  void await_resume() { is_notified_ = false; }

 private:
  Frame* sleeper_ = nullptr;
  bool is_notified_ = false;
};

}  // namespace rookery::async
