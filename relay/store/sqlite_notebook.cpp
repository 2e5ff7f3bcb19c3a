#include "store/sqlite_notebook.hpp"

namespace rookery {
namespace {

/// A note that is not as expected is a `conflict`.
Result<> apply_change(Database& database, const Notebook::Change& change) {
  const auto& [key, before, after] = change;
  const Result<int> rows =
      before.empty() ? database.change("INSERT OR IGNORE INTO notes VALUES (?, ?)", {key, after})
      : after.empty()
          ? database.change("DELETE FROM notes WHERE key = ? AND value = ?", {key, before})
          : database.change("UPDATE notes SET value = ? WHERE key = ? AND value = ?",
                            {after, key, before});
  return rows.and_then([](int count) { return count == 1 ? Result<>() : conflict(""); });
}

}  // namespace

Pending SqliteNotebook::read(const std::vector<Range>& ranges,
                             std::function<void(Result<Pages>)> done) {
  const auto pages = std::make_shared<Result<Pages>>(read_now(ranges));
  return clock_.after(0, [pages, done = std::move(done)] { done(std::move(*pages)); });
}

Pending SqliteNotebook::write(const std::vector<Change>& changes,
                              std::function<void(Result<bool>)> done) {
  const auto apply_all = [changes](Database& database) {
    Result<> applied;
    for (auto change = changes.begin(); applied && change != changes.end(); ++change)
      applied = apply_change(database, *change);
    return applied;
  };
  return file_.write_while_wanted(apply_all, [done = std::move(done)](const Result<>& written) {
    if (!written && written.error().code != "conflict") return done(fail(written.error()));
    done(written.has_value());
  });
}

Result<Notebook::Pages> SqliteNotebook::read_now(const std::vector<Range>& ranges) {
  Database& database = file_.reader();
  Pages pages;
  Result<> read = database.run_script("BEGIN");
  for (auto range = ranges.begin(); read && range != ranges.end(); ++range) {
    std::vector<Note>& page = pages.emplace_back();
    read = database.query(
        "SELECT key, value FROM notes WHERE key >= ? AND key < ? ORDER BY key LIMIT ?",
        {range->from, range->to, std::int64_t(range->limit)}, [&](const Database::Row& row) {
          page.push_back({std::string(row.text(0)), std::string(row.text(1))});
        });
  }
  (void)database.run_script("ROLLBACK");
  return read.map([&] { return std::move(pages); });
}

}  // namespace rookery
