#pragma once

#include <map>
#include <string>
#include <vector>

#include "async/concurrency.hpp"
#include "async/signal.hpp"
#include "fields/json_fields.hpp"
#include "tools/host.hpp"

namespace rookery {

enum class ArchiveKind : std::uint8_t { Analyses, Surveys, Jobs, JobInputs, JobResults };
constexpr std::array<std::string_view, 5> names_of(ArchiveKind /*tag*/) {
  return {"analyses", "surveys", "jobs", "job-inputs", "job-results"};
}

/// The analysis feature's records in the store, each with the time at which it was written.
class Archive {
 public:
  /// What is, or would be, removed.
  struct Pruning {
    int analyses = 0;
    int checkpoints = 0;
    int jobs = 0;
    std::int64_t bytes = 0;
  };

  /// Only the latest analyses and surveys are kept.
  struct Room {
    std::size_t analyses = 20'000;
    std::size_t surveys = 20'000;
  };

  Archive(Clock& clock, Store& store, Room room) : clock_(clock), store_(store), room_(room) {}

  /// Nobody waits for it, but a later `get` sees it. Returns its size in bytes.
  template <class Record>
  std::size_t put(ArchiveKind kind, const std::string& id, const Record& record) {
    return put_text(kind, id, text_of(record));
  }
  void remove(ArchiveKind kind, const std::string& id) { put_text(kind, id, ""); }
  /// Ends once all that has been put is answered, and fails if the last of it was not written.
  Task<> flush();
  [[nodiscard]] const Result<>& last_write() const { return last_write_; }

  /// Nothing unless it is there, whole, and in a format that we know.
  template <class Record>
  Task<std::optional<Record>> get(ArchiveKind kind, std::string id) {
    co_return record_in<Record>(co_await get_text(kind, std::move(id)));
  }
  template <class Record>
  Task<std::vector<Record>> all(ArchiveKind kind) {
    const std::vector<StoreEntry> entries = co_await entries_of(kind);
    std::vector<Record> records;
    for (const StoreEntry& entry : entries) {
      if (auto record = record_in<Record>(entry.value)) records.push_back(std::move(*record));
    }
    co_return records;
  }

  /// Finds what was last written before `cutoff`, but nothing that a queued or running job needs.
  /// With `removes`, it goes.
  Task<Pruning> prune(Milliseconds cutoff, bool removes);

  template <class Record>
  [[nodiscard]] static std::string text_of(const Record& record) {
    return json_text(Stored<Record>{kFormat, record});
  }

 private:
  static constexpr int kFormat = 1;

  template <class Record>
  struct Stored {
    int format = 0;
    Spread<Record> record;

    ROOKERY_FIELDS(format, record)
  };

  template <class Record>
  static std::optional<Record> record_in(std::string_view text) {
    Stored<Record> stored{};
    if (text.empty() || !read_json_text(text, slot_of(stored)) || stored.format != kFormat)
      return std::nullopt;
    return std::move(stored.record);
  }

  std::size_t put_text(ArchiveKind kind, const std::string& id, std::string text);
  Task<std::string> get_text(ArchiveKind kind, std::string id);
  Task<std::vector<StoreEntry>> entries_of(ArchiveKind kind);
  Task<> trim(ArchiveKind kind, std::size_t most);

  Clock& clock_;
  Store& store_;
  Room room_;
  /// By number, the key of each write that is on its way.
  std::map<std::uint64_t, std::pair<std::string, Pending>> unanswered_;
  std::uint64_t writes_ = 0;
  Result<> last_write_;
  Signal<> answered_;
  TaskGroup trimming_;
};

/// A short id that always comes from the same text. It is no proof against forgery, so what is
/// stored under one repeats the text.
[[nodiscard]] std::string id_for(char initial, std::string_view text);

}  // namespace rookery
