#include "library/games/played_games.hpp"

#include "library/games/game_import.hpp"

namespace rookery {
namespace {

/// A game's time is set before it is stored, perhaps by another process.
constexpr Milliseconds kSlowestWrite = 60'000;
constexpr std::size_t kPlayedGamesAtOnce = 50;

std::optional<Color> only_side(const GameRecord& record, const auto& is_it) {
  if (is_it(record.seats[White]) == is_it(record.seats[Black])) return std::nullopt;
  return is_it(record.seats[White]) ? White : Black;
}

/// Where a person and their agent share a library, the games that the agent plays are not theirs.
std::optional<Color> users_side(const GameRecord& record, const std::string& key, bool is_shared) {
  const auto is_person = [](const Seat& seat) { return seat.kind == PlayerKind::Human; };
  const auto is_own = [&](const Seat& seat) {
    return !key.empty() && seat.opens_to(key) && (is_person(seat) || !is_shared);
  };
  const std::optional<Color> held = only_side(record, is_own);
  return held || !is_shared ? held : only_side(record, is_person);
}

Task<std::optional<IncomingGame>> played_game(Play& play, const OpeningBook& book,
                                              const std::string& id, const std::string& key,
                                              bool is_shared) {
  const auto header = GameHeader::read(co_await play.host().store.get(game_key(id)));
  if (!header || header->plies == 0) co_return std::nullopt;
  const GameRecord& record = header->record;
  if (record.fixture || !require_chess(record.rules.variant) || result_of(record.outcome) == "*")
    co_return std::nullopt;
  Result<Game> game = co_await attempt(play.games().load(id));
  if (!game && game.error().code == Store::kFailed) co_return fail(game.error());
  if (!game) co_return std::nullopt;
  const std::string pgn =
      co_await play.pgn_of(std::make_shared<const Game>(std::move(*game)), true);
  co_return IncomingGame::played(co_await read_own_pgn(pgn), book,
                                 users_side(record, key, is_shared), record.created_at);
}

}  // namespace

Task<> add_played_games(Play& play, Collection& games, const Principal& who, bool takes_all) {
  const std::string key = who.identity_key;
  if (!takes_all && key.empty()) co_return;
  const std::string holder = takes_all ? "" : key;
  const Milliseconds now = play.host().clock.now();
  const auto seen = games.table_seen_at.find(holder);
  const Milliseconds since = seen == games.table_seen_at.end() ? 0 : seen->second - kSlowestWrite;
  Texts ids = co_await play.games().finished_since(since, takes_all ? KeyRange::kAll : 1);
  if (!takes_all && !ids.empty()) ids = co_await play.games().finished_by(key);
  std::erase_if(ids, [&](const std::string& id) {
    const SharedEntry known = games.index().find(id);
    return known && (known->is_from_table || known->is_deleted());
  });
  std::vector<IncomingGame> batch;
  for (const std::string& id : ids) {
    const OpeningBook& book = *co_await play.openings();
    if (auto played = co_await played_game(play, book, id, key, takes_all))
      batch.push_back(std::move(*played));
    if (batch.size() == kPlayedGamesAtOnce || &id == &ids.back())
      co_await add_games(games, book, std::exchange(batch, {}), IfDeleted::LeaveOut);
  }
  games.table_seen_at[holder] = now;
}

}  // namespace rookery
