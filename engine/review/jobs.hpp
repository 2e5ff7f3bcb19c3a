#pragma once

#include <list>
#include <memory>

#include "insight/opening_book.hpp"
#include "review/analysts.hpp"
#include "review/job.hpp"
#include "review/player_report.hpp"
#include "review/survey_run.hpp"

namespace rookery {

/// Reviews that outlast their callers and the process. They take turns game by game, so that one
/// game never waits for a thousand. The same order always has the same id.
class Jobs {
 public:
  struct Answer {
    JobStatus status;
    /// A JSON object, once the job is done.
    std::shared_ptr<const Json> result;
  };
  using Done = std::function<void(const Result<Answer>&)>;
  using Watcher = std::function<void(const JobStatus&)>;

  /// `on_change` hears of every job's progress.
  Jobs(Clock& clock, const Analysts& analysts, Archive& archive, const OpeningBook& openings,
       Watcher on_change);
  ~Jobs();

  /// Returns the id, and refuses only when the queue is full. Work that is under way or stored is
  /// not done again.
  [[nodiscard]] Result<std::string> submit(const JobOrder& order, Selection selection);

  // None of these calls back before it has returned.

  /// Takes up a job that a restart interrupted; with `revives`, a cancelled or failed one too.
  Pending find(const std::string& id, bool revives, const Done& done);
  Pending cancel(const std::string& id, const Done& done);
  /// Answers when the job, which is active, no longer is.
  Pending await(const std::string& id, Done done);
  Pending list(std::function<void(Result<std::vector<JobStatus>>)> done);

  /// Takes up every job that a restart interrupted.
  void resume_all();
  [[nodiscard]] std::size_t active() const { return queue_.size(); }

 private:
  struct Job;

  [[nodiscard]] Job* active_job(const std::string& id);
  /// Null unless the job is active.
  [[nodiscard]] const JobStatus* status_of(const std::string& id);
  [[nodiscard]] Result<> enqueue(const std::string& id, const JobOrder& order, Selection selection);
  Pending load(Shelf shelf, const std::string& id, const Done& done, std::function<void(Json)> use);
  Pending revive(const std::string& id, const Done& done);
  void run_next_game();
  void report_progress(Job& job);
  void finish_game(Job& job, const Result<>& surveyed);
  void end(Job& job, JobState state, std::shared_ptr<const Json> result = {});
  /// `bytes` is what a job that has ended leaves in the archive.
  void save(const JobStatus& status, std::size_t bytes = 0);
  Pending once_saved(const std::string& id, const std::function<void()>& done);
  void remove(Shelf shelf, const std::string& id);
  void remove_oldest();

  Clock& clock_;
  const Analysts& analysts_;
  Archive& archive_;
  const OpeningBook& openings_;
  Watcher on_change_;
  /// The first is the one that runs.
  std::list<Job> queue_;
  /// The latest results, which an archive that fails would lose.
  std::deque<Answer> finished_;
  std::unique_ptr<SurveyRun> run_;
  std::vector<Pending> resuming_;
  Pending removing_;
};

}  // namespace rookery
