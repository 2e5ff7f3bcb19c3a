#include "store/archive_writes.hpp"

#include "base/names.hpp"

namespace rookery {
namespace {

constexpr std::int64_t kMostOnAShelf = 20'000;
/// Finding the oldest reads a shelf's whole index, which is too much for every write.
constexpr std::size_t kWritesBetweenTrims = 64;

/// A row that is written again gets a new rowid, so the rowids give the order of writing.
constexpr const char* kTrim = R"(
  DELETE FROM archive WHERE rowid IN (
    SELECT rowid FROM archive WHERE shelf = ? ORDER BY rowid DESC LIMIT 512 OFFSET ?))";

}  // namespace

Result<> write_to_archive(Database& database, Shelf shelf, const std::string& key,
                          const std::string& text, Milliseconds now) {
  Result<int> written =
      text.empty() ? database.change("DELETE FROM archive WHERE shelf = ? AND key = ?",
                                     {name_of(shelf), key})
                   : database.change(
                         "REPLACE INTO archive (shelf, key, written_at, value) VALUES (?, ?, ?, ?)",
                         {name_of(shelf), key, now, text});
  // By the key and not by a counter, so that commands that write once take their share too.
  const bool trims = std::hash<std::string>()(key) % kWritesBetweenTrims == 0;
  if (written && trims && (shelf == Shelf::Analyses || shelf == Shelf::Surveys))
    written = database.change(kTrim, {name_of(shelf), kMostOnAShelf});
  return written.map([](int /*rows*/) {});
}

}  // namespace rookery
