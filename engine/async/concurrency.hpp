#pragma once

#include <list>
#include <optional>
#include <vector>

#include "async/task.hpp"
#include "base/clock.hpp"

/// Ways to run tasks side by side.
namespace rookery {

Task<> sleep_for(Clock& clock, Milliseconds delay);

/// Ends as the first of the two does, and cancels the other. True if that was `work`.
Task<bool> beats(Task<> work, Task<> rival);
/// Ends when all have, or with the first failure.
Task<> all_of(std::vector<Task<>> tasks);

template <class Value, class Target>
Task<> assign_to(Target& target, Task<Value> task) {
  target = co_await std::move(task);
}

/// The value of `work`, or nothing if `rival` ends first. A failure of either is passed on.
/// The rival starts first.
template <class Value>
Task<std::optional<Value>> unless(Task<> rival, Task<Value> work) {
  std::optional<Value> value;
  co_await beats(std::move(rival), assign_to(value, std::move(work)));
  co_return value;
}

/// Runs tasks that have no caller, until they end or the group is destroyed.
class TaskGroup {
 public:
  /// How it ends is ignored.
  void spawn(Task<> task);

  /// Awaits a task that goes on even if its caller is cancelled, and so has to own its arguments.
  template <class Value>
  Task<Value> to_the_end(Task<Value> task) {
    using Done = std::function<void(Result<Value>)>;
    const auto run = [](Task<Value> work, std::weak_ptr<Done> caller) -> Task<> {
      Result<Value> result = co_await attempt(std::move(work));
      if (const auto done = caller.lock()) (*done)(std::move(result));
    };
    co_return co_await answer_to<Value>([&](Done done) {
      const auto caller = std::make_shared<Done>(std::move(done));
      spawn(run(std::move(task), caller));
      return Pending([caller] {});
    });
  }

 private:
  std::list<Pending> running_;
};

}  // namespace rookery
