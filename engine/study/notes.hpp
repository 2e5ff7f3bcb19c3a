#pragma once

#include <map>
#include <memory>

#include "study/fields.hpp"
#include "study/keys.hpp"
#include "study/notebook.hpp"

namespace rookery {

class Pool;

/// Lets an edit use the notebook as if it answered at once. What has not been fetched yet reads as
/// absent; it is then fetched, and the edit runs again from the start, until it has missed nothing.
/// Only the changes of that last run are written, all or none. So an edit has no other effects.
class Notes {
 public:
  static constexpr std::size_t kAll = 1'000'000'000;
  using Edit = std::function<Result<>(Notes&)>;

  /// Where an edit runs once it has read many notes, so that it holds up nobody else.
  struct Offload {
    Pool* pool;
    /// Whether the edit is slow whatever it reads.
    bool from_the_start;
  };

  /// Never calls back before it has returned.
  static Pending edit(Notebook& notebook, Edit edit, std::function<void(Result<>)> done,
                      Offload offload = {});

  /// Empty if there is none.
  [[nodiscard]] const std::string& text(const std::string& key);
  /// These two do not show the edit's own changes.
  [[nodiscard]] const std::vector<Note>& between(const std::string& from, const std::string& to,
                                                 std::size_t limit);
  [[nodiscard]] const std::vector<Note>& under(const std::string& prefix, std::size_t limit = kAll);
  /// The empty text removes the note.
  void put(const std::string& key, std::string text);

  /// False if this run will be repeated, so that nothing is gained by asking for more on a guess.
  [[nodiscard]] bool has_all() const { return missed_.empty(); }

  /// Whether this run is on another thread than the one that asked for the edit.
  [[nodiscard]] bool is_offloaded() const { return is_offloaded_; }

  /// What `find` gave in the first run in which it missed nothing. For a costly search.
  [[nodiscard]] std::string once(const std::string& name, const std::function<std::string()>& find);

  template <class Record>
  [[nodiscard]] std::optional<Record> get(const std::string& key) {
    return record_in<Record>(text(key));
  }

  template <class Record>
  [[nodiscard]] std::vector<Record> all(const std::string& prefix) {
    std::vector<Record> records;
    for (const Note& note : under(prefix)) {
      if (auto record = record_in<Record>(note.text)) records.push_back(std::move(*record));
    }
    return records;
  }

 private:
  class Run;

  [[nodiscard]] const std::string& stored(const std::string& key);

  std::map<std::string, std::string> stored_;
  std::map<std::string, std::vector<Note>> pages_;
  std::map<std::string, std::string> changed_;
  std::map<std::string, std::string> found_;
  std::vector<Notebook::Range> missed_;
  bool is_offloaded_ = false;
};

/// The least key that comes after all those under `prefix`.
[[nodiscard]] std::string end_of(const std::string& prefix);

}  // namespace rookery
