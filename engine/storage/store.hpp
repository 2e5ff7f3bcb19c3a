#pragma once

#include <functional>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "async/task.hpp"
#include "fields/fields.hpp"

namespace rookery {

struct StoreEntry {
  std::string key;
  std::string value;

  ROOKERY_FIELDS(key, value)
};

/// The keys from `from` up to but not including `to`.
struct KeyRange {
  static constexpr std::size_t kAll = 1'000'000'000;

  std::string from;
  std::string to;
  std::size_t limit = kAll;
  /// Whether to read from the last key down.
  bool is_reversed = false;

  [[nodiscard]] static KeyRange only(const std::string& key);
  /// All keys that start with the parts of `prefix`.
  [[nodiscard]] static KeyRange under(const std::string& prefix, std::size_t limit = kAll);

  ROOKERY_FIELDS(from, to, limit, is_reversed)
};

/// In both texts, "" stands for no entry.
struct Write {
  std::string key;
  std::string value;
  /// What the key must hold for the batch to be written.
  std::optional<std::string> expected;

  ROOKERY_FIELDS(key, value, expected)
};

/// Written whole or not at all: first the writes, and then the removals.
struct Batch {
  std::vector<Write> writes;
  std::vector<KeyRange> removals;

  ROOKERY_FIELDS(writes, removals)
};

/// The port where everything lasts: texts in the order of their keys, which other tabs and
/// processes may be changing too. An index is a further set of keys, written in the same batch.
///
/// No call answers before it has returned. Writes take effect in the order of their calls, even if
/// their `Pending` is dropped. A read sees one moment, and every write that has been answered.
class Store {
 public:
  /// The code of a batch that was refused because a key was not as expected.
  static constexpr std::string_view kStale = "stale";
  /// The code of a fault that may pass, such as a full disk.
  static constexpr std::string_view kFailed = "storage";

  /// The entries of each range.
  using Pages = std::vector<std::vector<StoreEntry>>;

  virtual ~Store() = default;

  virtual Pending read(std::vector<KeyRange> ranges, std::function<void(Result<Pages>)> done) = 0;
  virtual Pending write(Batch batch, std::function<void(Result<>)> done) = 0;

  Task<Pages> read(std::vector<KeyRange> ranges);
  Task<> write(Batch batch);
  /// Empty if there is none.
  Task<std::string> get(std::string key);
  /// For a range of any size. It is read in parts, between which others get their turn, so it may
  /// see more than one moment.
  Task<std::vector<StoreEntry>> scan(KeyRange range);
};

/// Each part ends with a tab, so a key with fewer parts is the prefix of those below it.
[[nodiscard]] std::string make_key(std::initializer_list<std::string_view> parts);
[[nodiscard]] std::string_view last_part(std::string_view key);
/// A time or a count as a part of a key, which sorts as the number does.
[[nodiscard]] std::string sortable(std::int64_t number);

}  // namespace rookery
