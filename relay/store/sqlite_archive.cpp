#include "store/sqlite_archive.hpp"

#include "base/names.hpp"
#include "store/archive_writes.hpp"

namespace rookery {

Pending SqliteArchive::put(Shelf shelf, const std::string& key, std::string text,
                           std::function<void(Result<>)> done) {
  const Result<> written = write_to_archive(database_, shelf, key, text, clock_.now());
  return clock_.after(0, [written, done = std::move(done)] { done(written); });
}

Pending SqliteArchive::get(Shelf shelf, const std::string& key,
                           std::function<void(Result<std::vector<std::string>>)> done) {
  std::vector<std::string> texts;
  const auto take = [&](const Database::Row& row) { texts.emplace_back(row.text(0)); };
  const Result<> read =
      key.empty() ? database_.query("SELECT value FROM archive WHERE shelf = ? ORDER BY written_at",
                                    {name_of(shelf)}, take)
                  : database_.query("SELECT value FROM archive WHERE shelf = ? AND key = ?",
                                    {name_of(shelf), key}, take);
  return clock_.after(0, [read, texts = std::move(texts), done = std::move(done)]() mutable {
    done(read.map([&] { return std::move(texts); }));
  });
}

Result<Pruning> prune_archive(Database& database, Milliseconds cutoff, bool removes) {
  constexpr const char* kChoose = R"(
    CREATE TEMP TABLE doomed AS
    WITH kept_jobs AS (
      SELECT key FROM archive
      WHERE shelf = 'jobs' AND (written_at >= ?1 OR
        json_extract(value, '$.state') IN ('queued', 'running')))
    SELECT rowid AS number, shelf, length(CAST(value AS BLOB)) AS bytes FROM archive
    WHERE written_at < ?1
      AND iif(shelf = 'surveys', json_extract(value, '$.job'), key) NOT IN kept_jobs)";
  Pruning found;
  const auto count = [&](const Database::Row& row) {
    const auto shelf = from_name<Shelf>(row.text(0));
    if (shelf == Shelf::Analyses) found.analyses = int(row.integer(1));
    if (shelf == Shelf::Surveys) found.checkpoints = int(row.integer(1));
    if (shelf == Shelf::Jobs) found.jobs = int(row.integer(1));
    found.bytes += row.integer(2);
  };
  return database.run_script(removes ? "BEGIN IMMEDIATE" : "BEGIN")
      .and_then([&] { return database.change(kChoose, {cutoff}); })
      .and_then([&](int /*rows*/) {
        return database.query("SELECT shelf, count(*), sum(bytes) FROM doomed GROUP BY shelf", {},
                              count);
      })
      .and_then([&] {
        return database.run_script(
            removes ? "DELETE FROM archive WHERE rowid IN (SELECT number FROM doomed); "
                      "DROP TABLE doomed; COMMIT"
                    : "ROLLBACK");
      })
      .map([&] { return found; });
}

}  // namespace rookery
