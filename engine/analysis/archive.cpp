#include "analysis/archive.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "base/text.hpp"
#include "play/table/table.hpp"

namespace rookery {
namespace {

// Each is followed by a kind and an id.
constexpr std::string_view kRecords = "archive";
constexpr std::string_view kWriteTimes = "archive-times";

/// Finding the oldest reads the time of every record, which is too much for each write.
constexpr std::uint64_t kWritesBetweenTrims = 64;

void add_removal(Batch& batch, ArchiveKind kind, std::string_view id) {
  for (const std::string_view table : {kRecords, kWriteTimes})
    batch.writes.push_back({make_key({table, name_of(kind), id}), ""});
}

/// As much of a job's status or of a checkpoint as pruning needs.
struct JobLink {
  std::string state;
  std::string job;

  ROOKERY_FIELDS(state, job)
};

}  // namespace

std::size_t Archive::put_text(ArchiveKind kind, const std::string& id, std::string text) {
  const std::size_t bytes = text.size();
  const std::string key = make_key({kRecords, name_of(kind), id});
  Batch batch{
      {{make_key({kWriteTimes, name_of(kind), id}), text.empty() ? "" : sortable(clock_.now())}}};
  batch.writes.push_back({key, std::move(text)});
  const std::uint64_t number = ++writes_;
  unanswered_[number] = {key, store_.write(std::move(batch), [this, number](Result<> written) {
                           last_write_ = std::move(written);
                           const auto finished = unanswered_.extract(number);
                           answered_.emit();
                         })};
  // By the id and not by a counter, so that commands that write once take their share too.
  if (kind <= ArchiveKind::Surveys && seed_from(id) % kWritesBetweenTrims == 0)
    trimming_.spawn(trim(kind, kind == ArchiveKind::Analyses ? room_.analyses : room_.surveys));
  return bytes;
}

Task<> Archive::flush() {
  const std::uint64_t last = writes_;
  co_await answered_.until(
      [&] { return unanswered_.empty() || unanswered_.begin()->first > last; });
  co_await last_write_;
}

Task<std::string> Archive::get_text(ArchiveKind kind, std::string id) {
  const std::string key = make_key({kRecords, name_of(kind), id});
  const auto is_of_key = [&](const auto& write) { return write.second.first == key; };
  if (std::any_of(unanswered_.begin(), unanswered_.end(), is_of_key))
    (void)co_await attempt(flush());
  co_return co_await store_.get(key);
}

Task<std::vector<StoreEntry>> Archive::entries_of(ArchiveKind kind) {
  (void)co_await attempt(flush());
  co_return co_await store_.scan(KeyRange::under(make_key({kRecords, name_of(kind)})));
}

Task<> Archive::trim(ArchiveKind kind, std::size_t most) {
  std::vector<StoreEntry> times =
      co_await store_.scan(KeyRange::under(make_key({kWriteTimes, name_of(kind)})));
  if (times.size() <= most) co_return;
  const auto kept = times.end() - std::ptrdiff_t(most);
  std::nth_element(times.begin(), kept, times.end(),
                   [](const StoreEntry& a, const StoreEntry& b) { return a.value < b.value; });
  Batch batch;
  for (auto old = times.begin(); old != kept; ++old) add_removal(batch, kind, last_part(old->key));
  co_await store_.write(std::move(batch));
}

Task<Archive::Pruning> Archive::prune(Milliseconds cutoff, bool removes) {
  using enum ArchiveKind;
  Pruning found;
  Batch batch;
  std::set<std::string> kept_jobs;
  for (const ArchiveKind kind : {Jobs, JobInputs, JobResults, Surveys, Analyses}) {
    const std::vector<StoreEntry> times =
        co_await store_.scan(KeyRange::under(make_key({kWriteTimes, name_of(kind)})));
    for (const auto& [key, time] : times) {
      const std::string id(last_part(key));
      const bool is_recent = time >= sortable(cutoff);
      const std::string text = is_recent ? "" : co_await get_text(kind, id);
      const JobLink link = kind == Jobs || kind == Surveys
                               ? record_in<JobLink>(text).value_or(JobLink())
                               : JobLink();
      if (kind == Jobs && (is_recent || index_among(link.state, "queued running")))
        kept_jobs.insert(id);
      if (is_recent || kept_jobs.count(kind == Surveys ? link.job : id) > 0) continue;
      found.analyses += int(kind == Analyses);
      found.checkpoints += int(kind == Surveys);
      found.jobs += int(kind == Jobs);
      found.bytes += std::int64_t(text.size());
      add_removal(batch, kind, id);
      batch.writes.back().expected = time;
    }
  }
  if (removes) co_await store_.write(std::move(batch));
  co_return found;
}

std::string id_for(char initial, std::string_view text) {
  return fmt::format("{}{:016x}", initial, seed_from(text));
}

}  // namespace rookery
