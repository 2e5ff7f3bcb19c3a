#include "store/schema.hpp"

#include <array>

#include <fmt/core.h>

namespace rookery {
namespace {

constexpr std::int64_t kApplicationId = 0x526f6f6b;  // "Rook"

/// Each takes the schema from the version that is its index to the next. Never edit one that has
/// been released: add another.
constexpr std::array kMigrations = {
    R"(
    CREATE TABLE games (
      number INTEGER PRIMARY KEY,
      id TEXT NOT NULL UNIQUE,
      revision INTEGER NOT NULL,
      -- All but the record is there for queries, and follows from the record.
      active INTEGER NOT NULL,
      updated_at INTEGER NOT NULL,
      open_agent_seats INTEGER NOT NULL, -- 1 for White, plus 2 for Black
      holders TEXT NOT NULL, -- [[key, assistance], ...]
      summary TEXT NOT NULL,
      record TEXT NOT NULL
    );
    CREATE INDEX games_by_activity ON games (active, updated_at);
    CREATE INDEX games_to_join ON games (number) WHERE open_agent_seats > 0;

    CREATE TABLE seat_keys (game INTEGER NOT NULL, key TEXT NOT NULL, assistance TEXT NOT NULL);
    CREATE INDEX seat_keys_by_key ON seat_keys (key);
    CREATE INDEX seat_keys_by_game ON seat_keys (game);
    CREATE TRIGGER game_added AFTER INSERT ON games BEGIN
      INSERT INTO seat_keys
        SELECT new.number, json_extract(value, '$[0]'), json_extract(value, '$[1]')
        FROM json_each(new.holders);
    END;
    CREATE TRIGGER holders_changed AFTER UPDATE ON games WHEN old.holders != new.holders BEGIN
      DELETE FROM seat_keys WHERE game = old.number;
      INSERT INTO seat_keys
        SELECT new.number, json_extract(value, '$[0]'), json_extract(value, '$[1]')
        FROM json_each(new.holders);
    END;
    CREATE TRIGGER game_removed AFTER DELETE ON games BEGIN
      DELETE FROM seat_keys WHERE game = old.number;
    END;

    CREATE TABLE mcp_sessions (number INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE);
    CREATE TABLE relay (name TEXT PRIMARY KEY, value NOT NULL) WITHOUT ROWID;
    )",
    "CREATE TABLE arenas (number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, plan TEXT NOT "
    "NULL);",
    R"(
    CREATE TABLE archive (
      shelf TEXT NOT NULL,
      key TEXT NOT NULL,
      written_at INTEGER NOT NULL,
      value TEXT NOT NULL,
      UNIQUE (shelf, key)
    );
    )",
    "CREATE TABLE notes (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;",
    R"(
    ALTER TABLE games ADD COLUMN can_sleep INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE seat_keys ADD COLUMN is_active INTEGER NOT NULL DEFAULT 0;
    UPDATE seat_keys SET is_active = 1 WHERE game IN (SELECT number FROM games WHERE active = 1);
    DROP INDEX seat_keys_by_key;
    CREATE INDEX seat_keys_by_key ON seat_keys (key, is_active, game);
    DROP TRIGGER game_added;
    CREATE TRIGGER game_added AFTER INSERT ON games BEGIN
      INSERT INTO seat_keys
        SELECT new.number, json_extract(value, '$[0]'), json_extract(value, '$[1]'), new.active
        FROM json_each(new.holders);
    END;
    DROP TRIGGER holders_changed;
    CREATE TRIGGER holders_changed AFTER UPDATE ON games
    WHEN old.holders != new.holders OR old.active != new.active BEGIN
      DELETE FROM seat_keys WHERE game = old.number;
      INSERT INTO seat_keys
        SELECT new.number, json_extract(value, '$[0]'), json_extract(value, '$[1]'), new.active
        FROM json_each(new.holders);
    END;
    )",
};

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
  if (version > std::int64_t(kMigrations.size()))
    return fail("unreadable", "A newer version of Rookery wrote it. Update to open it.");
  return int(version);
}

Result<> migrate(Database& database) {
  if (schema_version(database) == int(kMigrations.size())) return {};
  // Another process may be doing the same, so the version counts only once we hold the lock.
  return database.run_script("BEGIN IMMEDIATE")
      .and_then([&] { return schema_version(database); })
      .and_then([&](int version) {
        std::string script;
        for (auto step = std::size_t(version); step < kMigrations.size(); ++step)
          script += kMigrations[step];
        return database.run_script(
            script + fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}; COMMIT",
                                 kApplicationId, kMigrations.size()));
      });
}

}  // namespace rookery
