#include "store/sqlite_store.hpp"

#include <fmt/core.h>

#include "base/json.hpp"
#include "base/text.hpp"
#include "host/secrets.hpp"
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

/// `seats` is the keys of White's seat, a semicolon and those of Black's; or it is empty.
Json sides_opened_by(const std::string& key, std::string_view seats) {
  Json sides = Json::array();
  const std::size_t between = seats.find(';');
  const std::string quoted = '"' + key;
  if (seats.find(quoted) < between) sides.push_back(name_of(White));
  if (seats.find(quoted, between) != std::string_view::npos) sides.push_back(name_of(Black));
  return sides;
}

auto no_such_game(const std::string& id) {
  return fail("not_found", fmt::format("There is no game \"{}\".", excerpt(id)));
}

}  // namespace

void SqliteStore::save(const Game& game, std::function<void(Result<>)> done) {
  const GameRecord& record = game.record();
  const char* sql =
      record.revision == 1
          ? "INSERT OR IGNORE INTO games (id, revision, active, updated_at, open_agent_seats, "
            "holders, summary, record, can_sleep) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)"
          : "UPDATE games SET revision = ?2, active = ?3, updated_at = ?4, open_agent_seats = ?5, "
            "holders = ?6, summary = ?7, record = ?8, can_sleep = ?9 "
            "WHERE id = ?1 AND revision = ?2 - 1";
  // A record is cheaper to copy than to write as text, which is left to the writer's thread.
  const auto write = [sql, record, is_active = !game.is_over(), can_sleep = game.can_sleep(),
                      open_seats = open_agent_seats(game), holders = to_text(holders_of(game)),
                      summary = to_text(summary_of(game))](Database& database) {
    return database
        .change(sql, {record.id, record.revision, int(is_active), record.updated_at, open_seats,
                      holders, summary, to_text(record_to_json(record)), int(can_sleep)})
        .and_then([](int rows) -> Result<> {
          if (rows == 0) return fail(std::string(kStale), "The game was changed elsewhere.");
          return {};
        });
  };
  file_.write(write, std::move(done));
}

void SqliteStore::load(const std::string& id, std::function<void(Result<GameRecord>)> done) {
  Result<GameRecord> record = no_such_game(id);
  const auto read = file_.reader().query(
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
  // The page is found in the index alone: as two halves, each in its order, it needs no sorting.
  constexpr const char* kPage = R"(
    SELECT summary, CASE WHEN ?5 != '' AND instr(holders, ?5) AND json_valid(record) THEN
      printf('%s;%s', json_extract(record, '$.white.keys'), json_extract(record, '$.black.keys')) END
    FROM (
      SELECT updated_at AS at, number AS game FROM games WHERE active = 1 AND ?1 UNION ALL
      SELECT updated_at, number FROM games WHERE active = 0 AND ?2
      ORDER BY at DESC, game DESC LIMIT ?3 OFFSET ?4
    ) CROSS JOIN games ON number = game ORDER BY at DESC, game DESC)";
  Json summaries = Json::array();
  const auto take = [&](const Row& row) {
    auto summary = parse_json(row.text(0));
    if (!summary || !summary->is_object()) return;
    if (!page.key.empty()) (*summary)["yours"] = sides_opened_by(page.key, row.text(1));
    summaries.push_back(std::move(*summary));
  };
  return file_.reader()
      .query(kPage,
             {int(page.status != GameStatus::Finished), int(page.status != GameStatus::Active),
              page.limit, page.offset, page.key},
             take)
      .map([&] { return std::move(summaries); });
}

Result<std::vector<Registry::Holding>> SqliteStore::holdings(const std::string& key) {
  constexpr const char* kHoldings = R"(
    SELECT id, assistance, is_active FROM (
      SELECT * FROM seat_keys WHERE key = ?1 AND is_active = 1 UNION ALL
      SELECT * FROM (
        SELECT * FROM seat_keys WHERE key = ?1 AND is_active = 0 ORDER BY game DESC LIMIT 1)
    ) CROSS JOIN games ON number = game ORDER BY is_active DESC, game DESC)";
  std::vector<Holding> holdings;
  const auto take = [&](const Row& row) {
    holdings.push_back({std::string(row.text(0)),
                        from_name<Assistance>(row.text(1)).value_or(Assistance::None),
                        row.integer(2) != 0});
  };
  return file_.reader().query(kHoldings, {key}, take).map([&] { return std::move(holdings); });
}

Result<std::optional<std::string>> SqliteStore::newest_open_game(std::optional<Color> side) {
  std::optional<std::string> id;
  return file_.reader()
      .query(
          "SELECT id FROM games WHERE open_agent_seats > 0 AND open_agent_seats & ? "
          "ORDER BY number DESC LIMIT 1",
          {side ? 1 << *side : 3}, [&](const Row& row) { id = row.text(0); })
      .map([&] { return id; });
}

Result<std::vector<Registry::Revision>> SqliteStore::active_games(Milliseconds idle_before) {
  std::vector<Revision> games;
  return file_.reader()
      .query(
          "SELECT id, revision FROM games WHERE active = 1 AND (updated_at > ? OR NOT can_sleep)",
          {idle_before},
          [&](const Row& row) {
            games.push_back({std::string(row.text(0)), int(row.integer(1))});
          })
      .map([&] { return std::move(games); });
}

void SqliteStore::remove(const std::string& id, std::function<void(Result<>)> done) {
  const auto erase = [id](Database& database) {
    return database.change("DELETE FROM games WHERE id = ?", {id})
        .and_then([&](int rows) -> Result<> {
          if (rows == 0) return no_such_game(id);
          return {};
        });
  };
  file_.write(erase, std::move(done));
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
