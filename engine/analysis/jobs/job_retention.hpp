#pragma once

#include <string>
#include <vector>

#include "analysis/jobs/job.hpp"

/// Which of the jobs that have ended an archive keeps.
namespace rookery {

/// The ids of the oldest, for which there is no room.
[[nodiscard]] std::vector<std::string> jobs_to_remove(const std::vector<StoredJob>& jobs);

}  // namespace rookery
