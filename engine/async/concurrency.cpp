#include "async/concurrency.hpp"

namespace rookery {
namespace {

/// Runs all, and gives the index of the task that was the `count`th to end.
Task<std::size_t> run_until(std::size_t count, std::vector<Task<>> tasks) {
  std::optional<Result<std::size_t>> outcome;
  async::Wakeup decided;
  const auto run = [&](std::size_t index) -> Task<> {
    if (outcome) co_return;
    const Result<> ended = co_await attempt(std::move(tasks[index]));
    if (outcome || (ended && --count > 0)) co_return;
    outcome = ended.map([index] { return index; });
    decided.notify();
  };
  std::vector<Task<>> running;
  for (std::size_t index = 0; index < tasks.size(); ++index)
    running.emplace_back(run(index)).fork();
  co_await decided;
  co_return *outcome;
}

}  // namespace

Task<> sleep_for(Clock& clock, Milliseconds delay) {
  async::Wakeup elapsed;
  const Pending timer = clock.after(delay, [&] { elapsed.notify(); });
  co_await elapsed;
}

Task<bool> beats(Task<> work, Task<> rival) {
  std::vector<Task<>> both;
  both.push_back(std::move(work));
  both.push_back(std::move(rival));
  co_return co_await run_until(1, std::move(both)) == 0;
}

Task<> all_of(std::vector<Task<>> tasks) {
  if (const std::size_t count = tasks.size(); count > 0)
    co_await run_until(count, std::move(tasks));
}

void TaskGroup::spawn(Task<> task) {
  const auto place = running_.emplace(running_.end());
  const auto has_ended = std::make_shared<bool>();
  Pending running = start(std::move(task), [this, place, has_ended](const Result<>& /*ignored*/) {
    *has_ended = true;
    running_.erase(place);
  });
  if (!*has_ended) *place = std::move(running);
}

}  // namespace rookery
