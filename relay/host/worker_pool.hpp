#pragma once

#include <atomic>
#include <condition_variable>
#include <deque>
#include <list>
#include <map>
#include <mutex>
#include <thread>

#include "async/pool.hpp"
#include "host/event_loop.hpp"

namespace rookery {

/// Threads that start when there is work, and end, with whatever memory they hold, when there has
/// been none for a while. Callers take turns: the next job is that of whoever has the fewest
/// running and, among those, was served longest ago.
class WorkerPool : public Pool {
 public:
  struct Settings {
    std::size_t width;
    /// For one caller; all together get eight times as many. Further work is refused as `capacity`.
    std::size_t longest_queue;
    /// As in nice(1).
    int niceness = 0;
    /// Threads beyond `width`, for callers who would otherwise wait behind someone else's long job.
    std::size_t spare_threads = 0;
  };
  using Work = std::function<void(const std::atomic<bool>& cancelled)>;
  using Done = std::function<void(Result<>)>;

  WorkerPool(EventLoop& loop, Settings settings) : loop_(loop), settings_(settings) {}
  WorkerPool(const WorkerPool&) = delete;
  WorkerPool& operator=(const WorkerPool&) = delete;
  ~WorkerPool() override;

  Pending run(std::function<void()> work, Done done) override;
  Pending run_cancellably(Work work, Done done, std::uint64_t caller = 0);
  /// What is queued or running.
  [[nodiscard]] std::size_t backlog() const;

 private:
  struct Job {
    Work work;
    /// The loop's thread alone touches this.
    Done done;
    std::atomic<bool> cancelled = false;
    std::uint64_t caller = 0;
  };
  /// One caller's jobs.
  struct Line {
    std::deque<std::shared_ptr<Job>> waiting;
    std::size_t running = 0;
    std::uint64_t last_turn = 0;
  };
  struct Worker {
    std::thread thread;
    std::shared_ptr<Job> job;
    bool has_left = false;
  };

  [[nodiscard]] bool enqueue(const std::shared_ptr<Job>& job);
  /// Null if no job may start now.
  [[nodiscard]] Line* next_line();
  void drop_cancelled();
  void work_as(Worker& worker);
  void report(const std::shared_ptr<Job>& job, const Result<>& result);

  EventLoop& loop_;
  const Settings settings_;
  mutable std::mutex mutex_;
  std::condition_variable has_work_;
  std::map<std::uint64_t, Line> lines_;
  std::uint64_t turns_ = 0;
  std::size_t waiting_ = 0;
  std::list<Worker> workers_;
  std::size_t running_ = 0;
  bool is_closing_ = false;
};

}  // namespace rookery
