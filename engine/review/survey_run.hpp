#pragma once

#include <deque>
#include <map>

#include "base/clock.hpp"
#include "review/archive.hpp"
#include "review/survey.hpp"
#include "search/analyst.hpp"

namespace rookery {

/// Completes a survey from its last checkpoint, with as many searches at once as the analyst takes.
/// Destroying it stops the searches and keeps what they found.
class SurveyRun {
 public:
  struct Progress {
    std::size_t searches = 0;
    /// The searches that a checkpoint spared.
    std::size_t reused = 0;
    /// An estimate from 0 to 1, which never falls.
    double fraction = 0;
    /// Why checkpoints cannot be written, if they cannot.
    std::string storage_fault;
  };

  struct Listener {
    std::function<void()> on_progress;
    /// May destroy the run.
    std::function<void(const Result<>&)> on_done;
  };

  /// `owner` is written into the checkpoints, so that those of unfinished jobs are never pruned.
  SurveyRun(Survey survey, Analyst& analyst, Archive& archive, Clock& clock, std::string owner,
            Listener listener);
  SurveyRun(const SurveyRun&) = delete;
  SurveyRun& operator=(const SurveyRun&) = delete;
  ~SurveyRun();

  [[nodiscard]] const Survey& survey() const { return survey_; }
  [[nodiscard]] const Progress& progress() const { return progress_; }

 private:
  void advance();
  void take(const Survey::Task& task, const Result<SearchReport>& report);
  void save();
  void finish(const Result<>& result);

  Survey survey_;
  Analyst& analyst_;
  Archive& archive_;
  Clock& clock_;
  std::string owner_;
  Listener listener_;
  std::string key_ = key_for('s', survey_.question());
  Progress progress_;
  std::deque<Survey::Task> waiting_;
  std::size_t round_size_ = 0;
  /// Where `fraction` stood when the round began.
  double round_start_ = 0;
  bool has_unsaved_work_ = false;
  Milliseconds saved_at_ = clock_.now();
  Pending storage_;
  /// By ply.
  std::map<std::size_t, Pending> searches_;
};

}  // namespace rookery
