#include "store/sqlite_archive.hpp"

#include "base/names.hpp"
#include "store/archive_writes.hpp"

namespace rookery {

Pending SqliteArchive::put(Shelf shelf, const std::string& key, std::string text,
                           std::function<void(Result<>)> done) {
  return file_.write_while_wanted(
      [shelf, key, text = std::move(text), now = clock_.now(), share = unwritten_](
          Database& database) { return write_to_archive(database, shelf, key, text, now); },
      std::move(done));
}

Pending SqliteArchive::get(Shelf shelf, const std::string& key,
                           std::function<void(Result<std::vector<std::string>>)> done) {
  const auto texts = std::make_shared<std::vector<std::string>>();
  const auto read = [shelf, key, texts](Database& database) {
    const auto take = [&](const Database::Row& row) { texts->emplace_back(row.text(0)); };
    return key.empty()
               ? database.query("SELECT value FROM archive WHERE shelf = ? ORDER BY written_at",
                                {name_of(shelf)}, take)
               : database.query("SELECT value FROM archive WHERE shelf = ? AND key = ?",
                                {name_of(shelf), key}, take);
  };
  const auto answer = [texts, done = std::move(done)](const Result<>& result) {
    done(result.map([&] { return std::move(*texts); }));
  };
  // It has to see the changes that were asked for before it, so it may have to queue behind them.
  if (unwritten_.use_count() > 1 && !file_.failure()) return file_.write_while_wanted(read, answer);
  return clock_.after(0, [answer, result = read(file_.reader())] { answer(result); });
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
  return database.execute(kChoose, {cutoff})
      .and_then([&] {
        return database.query("SELECT shelf, count(*), sum(bytes) FROM doomed GROUP BY shelf", {},
                              count);
      })
      .and_then([&] {
        return removes ? database.execute(
                             "DELETE FROM archive WHERE rowid IN (SELECT number FROM doomed)")
                       : Result<>();
      })
      .and_then([&] { return database.execute("DROP TABLE doomed"); })
      .map([&] { return found; });
}

}  // namespace rookery
