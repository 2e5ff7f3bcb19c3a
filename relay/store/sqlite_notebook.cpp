#include "store/sqlite_notebook.hpp"

namespace rookery {

Pending SqliteNotebook::read(const std::vector<Range>& ranges,
                             std::function<void(Result<Pages>)> done) {
  const auto pages = std::make_shared<Result<Pages>>(read_now(ranges));
  return clock_.after(0, [pages, done = std::move(done)] { done(std::move(*pages)); });
}

Pending SqliteNotebook::write(const std::vector<Change>& changes,
                              std::function<void(Result<bool>)> done) {
  return clock_.after(0, [written = write_now(changes), done = std::move(done)] { done(written); });
}

Result<Notebook::Pages> SqliteNotebook::read_now(const std::vector<Range>& ranges) {
  Pages pages;
  Result<> read = database_.run_script("BEGIN");
  for (auto range = ranges.begin(); read && range != ranges.end(); ++range) {
    std::vector<Note>& page = pages.emplace_back();
    read = database_.query(
        "SELECT key, value FROM notes WHERE key >= ? AND key < ? ORDER BY key LIMIT ?",
        {range->from, range->to, std::int64_t(range->limit)}, [&](const Database::Row& row) {
          page.push_back({std::string(row.text(0)), std::string(row.text(1))});
        });
  }
  (void)database_.run_script("ROLLBACK");
  return read.map([&] { return std::move(pages); });
}

Result<bool> SqliteNotebook::write_now(const std::vector<Change>& changes) {
  Result<bool> holds = database_.run_script("BEGIN IMMEDIATE").map([] { return true; });
  for (auto change = changes.begin(); holds == true && change != changes.end(); ++change)
    holds = apply(*change);
  if (holds == true) holds = database_.run_script("COMMIT").map([] { return true; });
  if (holds != true) (void)database_.run_script("ROLLBACK");
  return holds;
}

Result<bool> SqliteNotebook::apply(const Change& change) {
  const auto& [key, before, after] = change;
  const Result<int> rows =
      before.empty() ? database_.change("INSERT OR IGNORE INTO notes VALUES (?, ?)", {key, after})
      : after.empty()
          ? database_.change("DELETE FROM notes WHERE key = ? AND value = ?", {key, before})
          : database_.change("UPDATE notes SET value = ? WHERE key = ? AND value = ?",
                             {after, key, before});
  return rows.map([](int count) { return count == 1; });
}

}  // namespace rookery
