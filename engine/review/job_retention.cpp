#include "review/job_retention.hpp"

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

std::vector<std::string> jobs_to_remove(const std::vector<EndedJob>& jobs) {
  std::multimap<Milliseconds, const EndedJob*> by_time;
  for (const EndedJob& job : jobs) by_time.emplace(job.ended_at, &job);
  Room for_results = kRoomForResults;
  Room for_unfinished = kRoomForUnfinished;
  std::vector<std::string> ids;
  for (auto entry = by_time.rbegin(); entry != by_time.rend(); ++entry) {
    const EndedJob& job = *entry->second;
    Room& room = job.state == JobState::Done ? for_results : for_unfinished;
    if (room.jobs == 0 || room.bytes < job.bytes) {
      ids.push_back(job.id);
    } else {
      room = {room.jobs - 1, room.bytes - job.bytes};
    }
  }
  return ids;
}

}  // namespace rookery
