#pragma once

#include <functional>
#include <memory>

#include "async/task.hpp"

namespace rookery {

/// The port that does pure work away from the core's thread.
class Pool {
 public:
  virtual ~Pool() = default;

  virtual Pending run(std::function<void()> work, std::function<void(Result<>)> done) = 0;
};

/// Gives what `work` returns, which is done on the spot if there is no pool. It may outlast a
/// cancellation, so it has to own all that it touches.
template <class Work>
Task<std::invoke_result_t<Work&>> offload(Pool* pool, Work work) {
  if (pool == nullptr) co_return work();
  struct Job {
    Work work;
    std::optional<std::invoke_result_t<Work&>> made;
  };
  const auto job = std::make_shared<Job>(Job{std::move(work)});
  co_await answer_to<void>(
      [&](const auto& done) { return pool->run([job] { job->made.emplace(job->work()); }, done); });
  co_return std::move(*job->made);
}

}  // namespace rookery
