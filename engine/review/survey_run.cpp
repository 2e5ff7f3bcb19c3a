#include "review/survey_run.hpp"

#include "base/json.hpp"

namespace rookery {
namespace {

constexpr Milliseconds kCheckpointInterval = 500;

/// Where a round of such tasks usually leaves the whole. Closer looks may take further rounds.
double fraction_after(const Survey::Task& task) {
  if (task.is_for_rival) return task.look == Survey::Look::Glance ? 0.95 : 1;
  return task.look == Survey::Look::Glance ? 0.25 : 0.8;
}

}  // namespace

SurveyRun::SurveyRun(Survey survey, Analyst& analyst, Archive& archive, Clock& clock,
                     std::string owner, Listener listener)
    : survey_(std::move(survey)),
      analyst_(analyst),
      archive_(archive),
      clock_(clock),
      owner_(std::move(owner)),
      listener_(std::move(listener)) {
  storage_ = archive_.get(Shelf::Surveys, key_, [this](const auto& texts) {
    survey_.restore(read_archived(texts));
    progress_.reused = survey_.searches_made();
    advance();
  });
}

SurveyRun::~SurveyRun() {
  save();
}

void SurveyRun::advance() {
  if (waiting_.empty() && searches_.empty()) {
    const std::vector<Survey::Task> tasks = survey_.next_tasks();
    if (tasks.empty()) return finish({});
    waiting_.assign(tasks.begin(), tasks.end());
    round_size_ = tasks.size();
    round_start_ = progress_.fraction;
  }
  while (!waiting_.empty() && searches_.size() < analyst_.review_width()) {
    const Survey::Task task = waiting_.front();
    waiting_.pop_front();
    searches_[task.ply] =
        analyst_.search(survey_.request_for(task), Analyst::Urgency::Review,
                        [this, task](const Result<SearchReport>& report) { take(task, report); });
  }
}

void SurveyRun::take(const Survey::Task& task, const Result<SearchReport>& report) {
  if (!report) return finish(fail(report.error()));
  survey_.record(task, *report);
  searches_.erase(task.ply);
  has_unsaved_work_ = true;
  if (clock_.now() - saved_at_ >= kCheckpointInterval) save();

  const double left = double(waiting_.size() + searches_.size()) / double(round_size_);
  const double goal = std::max(fraction_after(task), round_start_ + (1 - round_start_) / 5);
  progress_.fraction = goal - (goal - round_start_) * left;
  ++progress_.searches;
  listener_.on_progress();
  advance();
}

void SurveyRun::save() {
  if (!std::exchange(has_unsaved_work_, false)) return;
  saved_at_ = clock_.now();
  Json checkpoint = {{"format", kArchiveFormat}, {"job", owner_}};
  checkpoint.update(survey_.checkpoint());
  storage_ = archive_.put(Shelf::Surveys, key_, to_text(checkpoint), [this](const Result<>& put) {
    progress_.storage_fault = put ? "" : put.error().message;
  });
}

void SurveyRun::finish(const Result<>& result) {
  searches_.clear();
  save();
  std::exchange(listener_.on_done, nullptr)(result);
}

}  // namespace rookery
