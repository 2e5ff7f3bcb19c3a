#include "store/sqlite_store.hpp"

#include <thread>

#include <fmt/core.h>

#include "base/json.hpp"
#include "base/text.hpp"
#include "host/log.hpp"
#include "host/secrets.hpp"
#include "store/schema.hpp"
#include "table/record_json.hpp"
#include "toolbox/game_json.hpp"

namespace rookery {
namespace {

using Row = Database::Row;

int open_agent_seats(const Game& game) {
  int seats = 0;
  for (const Color side : kColors) {
    if (!game.is_over() && game.seat(side).kind == PlayerKind::Agent && game.seat(side).is_open())
      seats |= 1 << side;
  }
  return seats;
}

Json holders_of(const Game& game) {
  Json holders = Json::array();
  for (const Seat& seat : game.record().seats) {
    const Assistance assistance = game.require_chess() ? seat.assistance : Assistance::Engine;
    for (const std::string& key : seat.keys)
      holders.push_back(Json::array({key, name_of(assistance)}));
  }
  return holders;
}

Result<> configure(Database& database, Durability durability) {
  constexpr int kAttempts = 20;
  const std::string settings = fmt::format(
      "PRAGMA journal_mode = WAL; PRAGMA synchronous = {}; PRAGMA journal_size_limit = 8388608",
      name_of(durability));
  // Where several processes make one file at once, SQLite refuses all but one instead of waiting.
  for (int attempt = 1;; ++attempt) {
    Result<> done = database.run_script(settings);
    if (done || attempt == kAttempts) return done;
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
}

auto no_such_game(const std::string& id) {
  return fail("not_found", fmt::format("There is no game \"{}\".", excerpt(id)));
}

}  // namespace

Result<SqliteStore> SqliteStore::open(const Path& path, Durability durability) {
  if (const auto made = make_folder_for(path); !made) return fail(made.error());
  auto database = Database::open(path, Database::Access::Write);
  const auto ready =
      !database ? fail(database.error())
                : schema_version(*database)
                      .and_then([&](int /*version*/) { return configure(*database, durability); })
                      .and_then([&] { return migrate(*database); });
  if (!ready)
    return fail(ready.error().code,
                fmt::format("Cannot use {}. {}", path.string(), ready.error().message));
  return SqliteStore(std::move(*database));
}

Result<std::optional<File>> SqliteStore::lock_for_hosting(const Path& path) {
  if (path == kInMemory) return std::nullopt;
  std::error_code ignored;
  const Path real = weakly_canonical(path, ignored);
  auto lock = File::lock(real.string() + ".lock", false);
  if (lock) return std::move(*lock);
  if (lock.error().code != "conflict") return fail(lock.error());
  return conflict(fmt::format("Another relay is already using {}.", path.string()));
}

void SqliteStore::save(const Game& game, std::function<void(Result<>)> done) {
  const GameRecord& record = game.record();
  const char* sql =
      record.revision == 1
          ? "INSERT OR IGNORE INTO games (id, revision, active, updated_at, open_agent_seats, "
            "holders, summary, record) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)"
          : "UPDATE games SET revision = ?2, active = ?3, updated_at = ?4, open_agent_seats = ?5, "
            "holders = ?6, summary = ?7, record = ?8 WHERE id = ?1 AND revision = ?2 - 1";
  const auto changed =
      database_.change(sql, {record.id, record.revision, int(!game.is_over()), record.updated_at,
                             open_agent_seats(game), to_text(holders_of(game)),
                             to_text(summary_of(game)), to_text(record_to_json(record))});
  if (!changed) {
    log::write(log::Level::Error, "save failed",
               {{"game", record.id}, {"error", changed.error().message}});
    return done(fail(changed.error()));
  }
  if (*changed == 0) return done(fail(std::string(kStale), "The game was changed elsewhere."));
  done({});
}

void SqliteStore::load(const std::string& id, std::function<void(Result<GameRecord>)> done) {
  Result<GameRecord> record = no_such_game(id);
  const auto read = database_.query(
      "SELECT record FROM games WHERE id = ?", {id},
      [&](const Row& row) { record = record_from_json(parse_json(row.text(0)).value_or(Json())); });
  done(read ? std::move(record) : fail(read.error()));
}

std::string SqliteStore::new_token() {
  return new_secret();
}

std::string SqliteStore::key_of(std::string_view secret) {
  return secret.empty() ? "" : digest_of(secret);
}

Result<Json> SqliteStore::summaries(const Page& page) {
  Json summaries = Json::array();
  // As two halves, each in the order of the index, it needs no sorting.
  return database_
      .query(
          "SELECT summary, updated_at, number FROM games WHERE active = 1 AND ?1 UNION ALL "
          "SELECT summary, updated_at, number FROM games WHERE active = 0 AND ?2 "
          "ORDER BY updated_at DESC, number DESC LIMIT ?3 OFFSET ?4",
          {int(page.status != GameStatus::Finished), int(page.status != GameStatus::Active),
           page.limit, page.offset},
          [&](const Row& row) {
            if (auto summary = parse_json(row.text(0))) summaries.push_back(std::move(*summary));
          })
      .map([&] { return std::move(summaries); });
}

Result<std::vector<Registry::Holding>> SqliteStore::holdings(const std::string& key) {
  std::vector<Holding> holdings;
  return database_
      .query(
          "SELECT id, assistance, active FROM seat_keys JOIN games ON number = game "
          "WHERE key = ? ORDER BY active DESC, number DESC",
          {key},
          [&](const Row& row) {
            holdings.push_back({std::string(row.text(0)),
                                from_name<Assistance>(row.text(1)).value_or(Assistance::None),
                                row.integer(2) != 0});
          })
      .map([&] { return std::move(holdings); });
}

Result<std::optional<std::string>> SqliteStore::newest_open_game(std::optional<Color> side) {
  std::optional<std::string> id;
  return database_
      .query(
          "SELECT id FROM games WHERE open_agent_seats > 0 AND open_agent_seats & ? "
          "ORDER BY number DESC LIMIT 1",
          {side ? 1 << *side : 3}, [&](const Row& row) { id = row.text(0); })
      .map([&] { return id; });
}

Result<std::vector<Registry::Revision>> SqliteStore::active_games() {
  std::vector<Revision> games;
  return database_
      .query("SELECT id, revision FROM games WHERE active = 1", {},
             [&](const Row& row) {
               games.push_back({std::string(row.text(0)), int(row.integer(1))});
             })
      .map([&] { return std::move(games); });
}

Result<> SqliteStore::remove(const std::string& id) {
  return database_.change("DELETE FROM games WHERE id = ?", {id})
      .and_then([&](int rows) -> Result<> {
        if (rows == 0) return no_such_game(id);
        return {};
      });
}

Milliseconds SqliteStore::last_alive() {
  return database_.integer("SELECT value FROM relay WHERE name = 'alive_at'").value_or(0);
}

Result<> SqliteStore::mark_alive(Milliseconds now) {
  return database_.change("REPLACE INTO relay VALUES ('alive_at', ?)", {now}).map([](int /*rows*/) {
  });
}

bool SqliteStore::was_changed_by_others() {
  const std::int64_t version = database_.integer("PRAGMA data_version").value_or(data_version_);
  return std::exchange(data_version_, version) != version;
}

}  // namespace rookery
