#include "analysis/jobs/job_retention.hpp"

#include <functional>
#include <map>

namespace rookery {
namespace {

struct Room {
  std::size_t jobs;
  std::size_t bytes;
};

constexpr Room kRoomForResults = {500, std::size_t{128} << 20};
constexpr Room kRoomForUnfinished = {16, std::size_t{32} << 20};

}  // namespace

std::vector<std::string> jobs_to_remove(const std::vector<StoredJob>& jobs) {
  std::multimap<Milliseconds, const StoredJob*, std::greater<>> newest_first;
  for (const StoredJob& job : jobs) newest_first.emplace(job.saved_at, &job);
  Room for_results = kRoomForResults;
  Room for_unfinished = kRoomForUnfinished;
  std::vector<std::string> ids;
  for (const auto& [ended_at, job] : newest_first) {
    Room& room = job->status.state == JobState::Done ? for_results : for_unfinished;
    if (room.jobs == 0 || room.bytes < job->bytes) {
      ids.push_back(job->status.id);
    } else {
      room = {room.jobs - 1, room.bytes - job->bytes};
    }
  }
  return ids;
}

}  // namespace rookery
