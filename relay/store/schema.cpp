#include "store/schema.hpp"

#include <fmt/format.h>

namespace rookery {
namespace {

constexpr std::int64_t kApplicationId = 0x526f6f6b;  // "Rook"

/// The first that was released. Version 5 differs from it only in what follows from the records.
constexpr int kOldestVersion = 4;

// With row ids, since a table without them reads a whole value to compare its key.
constexpr const char* kEntries =
    "CREATE TABLE entries (key TEXT NOT NULL UNIQUE, value TEXT NOT NULL);";

constexpr const char* kRelayTables = R"(
  CREATE TABLE mcp_sessions (number INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE);
  CREATE TABLE relay (name TEXT PRIMARY KEY, value NOT NULL) WITHOUT ROWID;
)";

/// The core converts the games afterwards: see GameStore::upgrade.
constexpr const char* kFromVersion4 = R"(
  INSERT INTO entries SELECT key, value FROM notes;
  INSERT INTO entries SELECT printf('old-game%c%s%c', char(9), id, char(9)), record FROM games;
  INSERT INTO entries SELECT printf('arena%c%s%c', char(9), id, char(9)), plan FROM arenas;
  CREATE TEMP VIEW archived AS
    SELECT char(9) || shelf || char(9) || key || char(9) AS parts, value, written_at FROM archive;
  INSERT INTO entries SELECT 'archive' || parts, value FROM archived;
  INSERT INTO entries SELECT 'archive-times' || parts, printf('%016d', written_at) FROM archived;
  DROP VIEW archived;
  DROP TABLE notes;
  DROP TABLE games;
  DROP TABLE seat_keys;
  DROP TABLE arenas;
  DROP TABLE archive;
)";

}  // namespace

Result<int> schema_version(Database& database) {
  std::int64_t application = 0;
  std::int64_t version = 0;
  std::int64_t tables = 0;
  const auto read = database.query(
      "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master) "
      "FROM pragma_application_id, pragma_user_version",
      {}, [&](const Database::Row& row) {
        application = row.integer(0);
        version = row.integer(1);
        tables = row.integer(2);
      });
  if (!read) return fail(read.error());
  if (tables == 0) return 0;
  if (application != kApplicationId) return fail("unreadable", "It is another program's database.");
  if (version < kOldestVersion)
    return fail("unreadable", "A version of Rookery that was never released wrote it.");
  if (version > kSchemaVersion)
    return fail("unreadable", "A newer version of Rookery wrote it. Update to open it.");
  return int(version);
}

Result<> migrate(Database& database) {
  if (schema_version(database) == kSchemaVersion) return {};
  // Another process may be doing the same, so the version counts only once we hold the lock.
  return database.run_script("BEGIN IMMEDIATE")
      .and_then([&] { return schema_version(database); })
      .and_then([&](int version) {
        const std::string script =
            version == kSchemaVersion
                ? ""
                : kEntries + std::string(version == 0 ? kRelayTables : kFromVersion4);
        return database.run_script(
            script + fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}; COMMIT",
                                 kApplicationId, kSchemaVersion));
      });
}

}  // namespace rookery
