#pragma once

#include <string>
#include <vector>

#include "review/job.hpp"

/// Which of the jobs that have ended an archive keeps.
namespace rookery {

struct EndedJob {
  std::string id;
  JobState state;
  Milliseconds ended_at;
  /// Of its result, or else of the order that it can be resumed from.
  std::size_t bytes;
};

/// The ids of the oldest, for which there is no room.
[[nodiscard]] std::vector<std::string> jobs_to_remove(const std::vector<EndedJob>& jobs);

}  // namespace rookery
