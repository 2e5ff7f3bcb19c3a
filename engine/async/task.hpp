#pragma once

#include <functional>
#include <optional>
#include <type_traits>
#include <utility>

#include "async/frame.hpp"
#include "base/pending.hpp"
#include "base/result.hpp"

namespace rookery {

template <class Value>
class Task;

namespace async {

template <class Value>
struct Promise : Frame {
  std::optional<Value> value;

  void return_value(Value given) { value.emplace(std::move(given)); }
  template <class Error>
  requires std::is_same_v<Error, Failure>
  void return_value(tl::unexpected<Error> refusal) { set_failure(std::move(refusal.value())); }
  template <class Given>
  void return_value(Result<Given> result) {
    result ? return_value(std::move(*result)) : set_failure(std::move(result.error()));
  }
  Value take() { return std::move(*value); }
};

template <>
struct Promise<void> : Frame {
  void return_void() {}
  void take() {}
};

template <class Value>
struct ResultAwaiter {
  Result<Value> result;

  [[nodiscard]] bool await_ready() const { return result.has_value(); }
  void await_suspend(Handle /*caller*/) { Frame::fail_running(std::move(result.error())); }
  Value await_resume() {
    if constexpr (!std::is_void_v<Value>) return std::move(*result);
  }
};

}  // namespace async

/// Work that may take a while, and that ends with a value or a `Failure`. It starts when it is
/// awaited, and is cancelled by being dropped.
///
/// Awaiting a task or a `Result` gives its value. If it failed, the awaiting task ends there with
/// the same failure, unless it asked through `attempt`. References that a task is given have to
/// last as long as the task, as those within one `co_await` expression do.
template <class Value = void>
class [[nodiscard]] Task : public async::OwnedFrame {
 public:
  struct promise_type : async::Promise<Value> {  // NOLINT(readability-identifier-naming)
    Task get_return_object() {
      this->set_handle(async::coro::coroutine_handle<promise_type>::from_promise(*this));
      return Task(this);
    }

    template <class Awaitable>
    Awaitable&& await_transform(Awaitable&& awaitable) {
      return std::forward<Awaitable>(awaitable);
    }
    template <class Given>
    async::ResultAwaiter<Given> await_transform(Result<Given> result) {
      return {std::move(result)};
    }
    async::ResultAwaiter<void> await_transform(tl::unexpected<Failure> refusal) {
      return {std::move(refusal)};
    }
  };

  Value await_resume() {
    const Task ended = std::move(*this);
    return static_cast<promise_type&>(ended.frame()).take();
  }

 private:
  using OwnedFrame::OwnedFrame;
};

/// Awaiting this gives the task's `Result`, so that a failure can be dealt with.
template <class Value>
[[nodiscard]] auto attempt(Task<Value> task) {
  struct Attempt : Task<Value> {
    Result<Value> await_resume() {
      if (auto failure = this->take_failure()) return fail(std::move(*failure));
      if constexpr (std::is_void_v<Value>) {
        return Task<Value>::await_resume(), Result<>();
      } else {
        return Task<Value>::await_resume();
      }
    }
  };
  task.frame().keep_failure();
  return Attempt{std::move(task)};
}

/// Runs a task for as long as the result is kept, and ignores how it ends. It may have ended by the
/// time that this returns.
Pending start(Task<> task);

/// The same, with a callback for its end.
template <class Value, class Done>
Pending start(Task<Value> task, Done done) {
  return start([](Task<Value> work, Done tell) -> Task<> {
    tell(co_await attempt(std::move(work)));
  }(std::move(task), std::move(done)));
}

/// Awaits a port: `ask` is given the callback for the answer.
template <class Value>
Task<Value> answer_to(std::function<Pending(std::function<void(Result<Value>)>)> ask) {
  std::optional<Result<Value>> answer;
  async::Wakeup answered;
  const Pending asking = ask([&](Result<Value> given) {
    if (!answer) answer.emplace(std::move(given));
    answered.notify();
  });
  co_await answered;
  co_return co_await std::move(*answer);
}

}  // namespace rookery
