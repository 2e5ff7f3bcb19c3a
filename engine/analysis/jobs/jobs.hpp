#pragma once

#include <deque>
#include <list>
#include <memory>
#include <string>

#include "analysis/analysts.hpp"
#include "analysis/archive.hpp"
#include "analysis/jobs/job.hpp"
#include "play/play.hpp"

namespace rookery {

/// Reviews that outlast their callers and the process. They take turns game by game, so that one
/// game never waits for a thousand. One owner's same order always has the same id.
class Jobs {
 public:
  struct Answer {
    JobStatus status;
    /// Once the job is done.
    std::shared_ptr<const JobResult> result;
  };

  Jobs(Play& play, const Analysts& analysts, Archive& archive);
  ~Jobs();

  /// Gives the id, and fails only when the queue is full. Work that is under way or stored is not
  /// done again.
  Task<std::string> submit(const Principal& who, JobOrder order, Selection selection);
  /// Takes up a job that a restart interrupted; with `revives`, a cancelled or failed one too.
  Task<Answer> find(const Principal& who, std::string id, bool revives = false);
  Task<Answer> cancel(const Principal& who, std::string id);
  /// Ends when the job is no longer active.
  Task<> until_ended(std::string id);
  /// Those that the caller may use, the oldest first.
  Task<std::vector<JobStatus>> list(const Principal& who);
  /// Takes up every job that a restart interrupted.
  Task<> resume_all();

  [[nodiscard]] std::size_t active() const { return queue_.size(); }
  /// With the progress of any job.
  [[nodiscard]] Signal<JobStatus>& changed() { return changed_; }

 private:
  struct Job;
  using SharedJob = std::shared_ptr<Job>;

  [[nodiscard]] SharedJob active_job(const std::string& id) const;
  /// One that is active or has lately ended, or else as it is stored. It has to be the caller's.
  Task<SharedJob> look_up(const Principal& who, const std::string& id);
  Result<SharedJob> enqueue(const std::string& id, const std::string& owner, const JobOrder& order,
                            Selection selection);
  Task<> revive(const std::string& id, const std::string& owner);
  Task<> work();
  Task<> review_next_game(Job& job);
  void end(const SharedJob& job, JobState state);
  void save(const Job& job);
  Task<> remove_oldest();

  Play& play_;
  const Analysts& analysts_;
  Archive& archive_;
  /// The first is the one that runs.
  std::list<SharedJob> queue_;
  /// The latest to end, which an archive that fails would lose.
  std::deque<SharedJob> ended_;
  Signal<JobStatus> changed_;
  Signal<> queue_changed_;
  TaskGroup tasks_;
};

}  // namespace rookery
