#include "host/worker_pool.hpp"

#include "system/process.hpp"

namespace rookery {
namespace {

constexpr std::chrono::seconds kLongestIdle{10};
constexpr std::size_t kFullLines = 8;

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

Pending WorkerPool::run_cancellably(Work work, Done done, std::uint64_t caller) {
  const auto job = std::make_shared<Job>();
  job->work = std::move(work);
  job->done = std::move(done);
  job->caller = caller;
  if (!enqueue(job)) report(job, fail("capacity", "The relay has too much to do. Try again soon."));
  return Pending([job] {
    job->cancelled = true;
    job->done = nullptr;
  });
}

std::size_t WorkerPool::backlog() const {
  const std::lock_guard lock(mutex_);
  return waiting_ + running_;
}

bool WorkerPool::enqueue(const std::shared_ptr<Job>& job) {
  const std::lock_guard lock(mutex_);
  const auto is_full = [&] {
    const auto line = lines_.find(job->caller);
    return waiting_ / kFullLines >= settings_.longest_queue ||
           (line != lines_.end() && line->second.waiting.size() >= settings_.longest_queue);
  };
  if (is_full()) drop_cancelled();
  if (is_full()) return false;
  // A newcomer goes behind those who wait already, so that a stream of them starves nobody.
  const auto [line, is_new] = lines_.try_emplace(job->caller);
  if (is_new) line->second.last_turn = ++turns_;
  line->second.waiting.push_back(job);
  ++waiting_;
  workers_.remove_if([](Worker& worker) {
    if (worker.has_left) worker.thread.join();
    return worker.has_left;
  });
  const std::size_t most_threads =
      settings_.width + std::min(settings_.spare_threads, lines_.size() - 1);
  if (workers_.size() < std::min(most_threads, waiting_ + running_)) {
    Worker& worker = workers_.emplace_back();
    worker.thread = std::thread([this, &worker] { work_as(worker); });
  }
  has_work_.notify_one();
  return true;
}

void WorkerPool::drop_cancelled() {
  for (auto& [caller, line] : lines_)
    waiting_ -= std::erase_if(line.waiting, [](const auto& job) { return job->cancelled.load(); });
  std::erase_if(lines_, [](const auto& entry) {
    return entry.second.waiting.empty() && entry.second.running == 0;
  });
}

WorkerPool::Line* WorkerPool::next_line() {
  Line* next = nullptr;
  for (auto& [caller, line] : lines_) {
    if (!line.waiting.empty() && (next == nullptr || std::pair(line.running, line.last_turn) <
                                                         std::pair(next->running, next->last_turn)))
      next = &line;
  }
  return next != nullptr && (running_ < settings_.width || next->running == 0) ? next : nullptr;
}

void WorkerPool::work_as(Worker& worker) {
  lower_thread_priority(settings_.niceness);
  std::unique_lock lock(mutex_);
  while (has_work_.wait_for(lock, kLongestIdle, [&] {
    return is_closing_ || next_line() != nullptr;
  }) && !is_closing_) {
    Line& line = *next_line();
    worker.job = std::move(line.waiting.front());
    line.waiting.pop_front();
    line.last_turn = ++turns_;
    ++line.running;
    --waiting_;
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
    if (--line.running == 0 && line.waiting.empty()) lines_.erase(worker.job->caller);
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
