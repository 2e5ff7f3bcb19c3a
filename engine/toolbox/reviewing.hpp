#pragma once

#include "analysis/jobs/jobs.hpp"
#include "toolbox/tool.hpp"

/// What the tools that start or follow a review have in common.
namespace rookery {

/// `profile`, `player`, `detail`, `timeout_seconds`, `learner` and the analyst's, after a tool's
/// own.
[[nodiscard]] std::vector<Parameter> with_review_parameters(std::vector<Parameter> own);
[[nodiscard]] Parameter review_detail_parameter();
[[nodiscard]] Parameter repertoire_owner_parameter();
[[nodiscard]] Parameter timeout_parameter();

/// Answers with the review, or with the job's id once the caller has waited long enough.
void review_pgn(const CallPtr& call, std::string pgn);

/// The same for a job that has been found.
void reply_with_job(const CallPtr& call, const Jobs::Answer& answer);

}  // namespace rookery
