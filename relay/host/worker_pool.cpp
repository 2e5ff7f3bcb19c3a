#include "host/worker_pool.hpp"

#include <sys/resource.h>
#include <unistd.h>

namespace rookery {
namespace {

constexpr std::chrono::seconds kLongestIdle{10};

void lower_priority([[maybe_unused]] int niceness) {
#ifdef __linux__  // Elsewhere this would apply to the whole process.
  if (niceness > 0) setpriority(PRIO_PROCESS, id_t(gettid()), niceness);
#endif
}

}  // namespace

WorkerPool::~WorkerPool() {
  {
    const std::lock_guard lock(mutex_);
    is_closing_ = true;
    for (const Worker& worker : workers_) {
      if (worker.job) worker.job->cancelled = true;
    }
  }
  has_work_.notify_all();
  for (Worker& worker : workers_) worker.thread.join();
}

Pending WorkerPool::run(std::function<void()> work, Done done) {
  return run_cancellably(
      [work = std::move(work)](const std::atomic<bool>& /*cancelled*/) { work(); },
      std::move(done));
}

Pending WorkerPool::run_cancellably(Work work, Done done) {
  const auto job = std::make_shared<Job>();
  job->work = std::move(work);
  job->done = std::move(done);
  if (!enqueue(job)) report(job, fail("capacity", "The relay has too much to do. Try again soon."));
  return Pending([job] {
    job->cancelled = true;
    job->done = nullptr;
  });
}

std::size_t WorkerPool::backlog() const {
  const std::lock_guard lock(mutex_);
  return queue_.size() + running_;
}

bool WorkerPool::enqueue(const std::shared_ptr<Job>& job) {
  const std::lock_guard lock(mutex_);
  if (queue_.size() >= settings_.longest_queue)
    std::erase_if(queue_, [](const auto& queued) { return queued->cancelled.load(); });
  if (queue_.size() >= settings_.longest_queue) return false;
  queue_.push_back(job);
  workers_.remove_if([](Worker& worker) {
    if (worker.has_left) worker.thread.join();
    return worker.has_left;
  });
  if (workers_.size() < std::min(settings_.width, queue_.size() + running_)) {
    Worker& worker = workers_.emplace_back();
    worker.thread = std::thread([this, &worker] { work_as(worker); });
  }
  has_work_.notify_one();
  return true;
}

void WorkerPool::work_as(Worker& worker) {
  lower_priority(settings_.niceness);
  std::unique_lock lock(mutex_);
  while (has_work_.wait_for(lock, kLongestIdle, [&] { return is_closing_ || !queue_.empty(); }) &&
         !is_closing_) {
    worker.job = std::move(queue_.front());
    queue_.pop_front();
    ++running_;
    lock.unlock();
    Result<> result;
    try {
      if (!worker.job->cancelled) worker.job->work(worker.job->cancelled);
    } catch (const std::exception& error) {
      result = fail("internal", std::string("A worker failed: ") + error.what());
    }
    lock.lock();
    --running_;
    report(std::exchange(worker.job, nullptr), result);
  }
  worker.has_left = true;
}

void WorkerPool::report(const std::shared_ptr<Job>& job, const Result<>& result) {
  loop_.post([job, result] {
    job->work = nullptr;
    if (job->done) std::exchange(job->done, nullptr)(result);
  });
}

}  // namespace rookery
