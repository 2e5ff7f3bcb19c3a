#include "store/sqlite_store.hpp"

namespace rookery {
namespace {

Result<> apply_write(Database& database, const Write& write) {
  const auto& [key, value, expected] = write;
  if (expected) {
    const auto holds = database.integer(
        "SELECT coalesce((SELECT value FROM entries WHERE key = ?), '') = ?", {key, *expected});
    if (!holds) return fail(holds.error());
    if (*holds == 0)
      return fail(std::string(Store::kStale), "That was changed elsewhere meanwhile.");
  }
  if (value.empty()) return database.execute("DELETE FROM entries WHERE key = ?", {key});
  return database.execute(
      "INSERT INTO entries VALUES (?1, ?2) ON CONFLICT DO UPDATE SET value = ?2", {key, value});
}

Result<> apply_batch(Database& database, const Batch& batch) {
  Result<> applied;
  for (auto write = batch.writes.begin(); applied && write != batch.writes.end(); ++write)
    applied = apply_write(database, *write);
  for (auto range = batch.removals.begin(); applied && range != batch.removals.end(); ++range)
    applied = database.execute("DELETE FROM entries WHERE key >= ? AND key < ?",
                               {range->from, range->to});
  return applied;
}

Result<Store::Pages> read_ranges(Database& database, const std::vector<KeyRange>& ranges) {
  if (const Result<> begun = database.execute("BEGIN"); !begun) return fail(begun.error());
  const Pending ends([&] { (void)database.execute("ROLLBACK"); });
  Store::Pages pages;
  for (const KeyRange& range : ranges) {
    auto page = read_range(database, range);
    if (!page) return fail(page.error());
    pages.push_back(std::move(*page));
  }
  return pages;
}

}  // namespace

Result<std::vector<StoreEntry>> read_range(Database& database, const KeyRange& range) {
  const char* sql =
      range.is_reversed
          ? "SELECT key, value FROM entries WHERE key >= ? AND key < ? ORDER BY key DESC LIMIT ?"
          : "SELECT key, value FROM entries WHERE key >= ? AND key < ? ORDER BY key LIMIT ?";
  std::vector<StoreEntry> entries;
  const auto take = [&](const Database::Row& row) {
    entries.push_back({std::string(row.text(0)), std::string(row.text(1))});
  };
  return database.query(sql, {range.from, range.to, std::int64_t(range.limit)}, take).map([&] {
    return std::move(entries);
  });
}

Pending SqliteStore::read(std::vector<KeyRange> ranges, std::function<void(Result<Pages>)> done) {
  return file_.read_soon([ranges = std::move(ranges), done = std::move(done)](Database& database) {
    done(read_ranges(database, ranges));
  });
}

Pending SqliteStore::write(Batch batch, std::function<void(Result<>)> done) {
  return file_.write_while_wanted(
      [batch = std::move(batch)](Database& database) { return apply_batch(database, batch); },
      std::move(done));
}

Milliseconds SqliteStore::last_alive() {
  return file_.reader().integer("SELECT value FROM relay WHERE name = 'alive_at'").value_or(0);
}

void SqliteStore::mark_alive(Milliseconds now) {
  file_.write([now](Database& database) {
    return database.execute("REPLACE INTO relay VALUES ('alive_at', ?)", {now});
  });
}

}  // namespace rookery
