#pragma once

#include <functional>
#include <string>

#include "analysis/archive.hpp"
#include "review/survey.hpp"
#include "search/analyst.hpp"

namespace rookery {

struct SurveyProgress {
  std::size_t searches = 0;
  /// The searches that a checkpoint spared.
  std::size_t reused = 0;
  /// An estimate from 0 to 1, which never falls.
  double fraction = 0;
};

/// Completes a survey from its last checkpoint, with as many searches at once as the analyst takes.
/// If it is cancelled, what they have found is kept. The checkpoints name their `job`, so that
/// those of unfinished jobs are never pruned.
Task<> complete_survey(Survey& survey, Analyst& analyst, Archive& archive, Clock& clock,
                       std::string job, std::function<void(const SurveyProgress&)> on_progress);

}  // namespace rookery
