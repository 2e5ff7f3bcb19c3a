#include "analysis/jobs/survey_run.hpp"

#include <algorithm>

#include "analysis/analyses.hpp"

namespace rookery {
namespace {

constexpr Milliseconds kCheckpointInterval = 500;

struct Checkpoint {
  std::string job;
  std::string question;
  std::vector<Survey::SavedReading> readings;

  ROOKERY_FIELDS(job, question, readings)
};

/// Where a round of such searches usually leaves the whole. Closer looks may take further rounds.
double fraction_after(const Survey::Step& step) {
  if (step.is_for_rival) return step.look == Survey::Look::Glance ? 0.95 : 1;
  return step.look == Survey::Look::Glance ? 0.25 : 0.8;
}

}  // namespace

Task<> complete_survey(Survey& survey, Analyst& analyst, Archive& archive, Clock& clock,
                       std::string job, std::function<void(const SurveyProgress&)> on_progress) {
  const std::string question = survey.question();
  const std::string id = id_for('s', question);
  const auto stored =
      (co_await attempt(archive.get<Checkpoint>(ArchiveKind::Surveys, id))).value_or(std::nullopt);
  if (stored && stored->question == question) survey.restore(stored->readings);
  SurveyProgress progress{.reused = survey.searches_made()};

  std::size_t searches_saved = 0;
  Milliseconds saved_at = clock.now();
  const auto save = [&] {
    if (std::exchange(searches_saved, progress.searches) == progress.searches) return;
    saved_at = clock.now();
    archive.put(ArchiveKind::Surveys, id, Checkpoint{job, question, survey.saved_readings()});
  };
  const Pending saves_at_the_end(save);

  for (std::vector<Survey::Step> round; !(round = survey.next_steps()).empty();) {
    const double start = progress.fraction;
    std::size_t begun = 0;
    std::size_t done = 0;
    const auto work = [&]() -> Task<> {
      while (begun < round.size()) {
        const Survey::Step step = round[begun++];
        survey.record(step, co_await search_with(analyst, survey.request_for(step),
                                                 Analyst::Urgency::Review));
        const double goal = std::max(fraction_after(step), start + (1 - start) / 5);
        progress.fraction = start + (goal - start) * double(++done) / double(round.size());
        ++progress.searches;
        if (clock.now() - saved_at >= kCheckpointInterval) save();
        on_progress(progress);
      }
    };
    std::vector<Task<>> workers;
    while (workers.size() < analyst.review_width()) workers.push_back(work());
    co_await all_of(std::move(workers));
  }
  on_progress(progress);
}

}  // namespace rookery
