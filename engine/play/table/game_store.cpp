#include "play/table/game_store.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.hpp"

namespace rookery {
namespace {

// The indexes, each with the further parts of its keys. The last part is always a game's id.
constexpr std::string_view kByActivity = "games";   // status, updated at, created at
constexpr std::string_view kByHolder = "seats";     // key, status, created at
constexpr std::string_view kToJoin = "open-seats";  // side, created at

constexpr std::string_view kCanSleep = " can sleep";

std::map<std::string, std::string> index_entries(const GameRecord& record, bool can_sleep) {
  const auto status = name_of(record.outcome ? GameStatus::Finished : GameStatus::Active);
  const std::string created = sortable(record.created_at);
  std::map<std::string, std::string> entries;
  entries[make_key({kByActivity, status, sortable(record.updated_at), created, record.id})] =
      fmt::format("{}{}", record.revision, can_sleep ? kCanSleep : "");
  for (const Color side : kColors) {
    const Seat& seat = record.seats[side];
    const Assistance own =
        require_chess(record.rules.variant) ? seat.assistance : Assistance::Engine;
    for (const std::string& key : seat.keys) {
      std::string& least = entries[make_key({kByHolder, key, status, created, record.id})];
      least = name_of(std::min(own, from_name<Assistance>(least).value_or(own)));
    }
    if (!record.outcome && seat.kind == PlayerKind::Agent && seat.is_open())
      entries[make_key({kToJoin, name_of(side), created, record.id})] = "open";
  }
  return entries;
}

void write_indexed(Batch& batch, const Game* before, const GameHeader& after, bool can_sleep) {
  write_game(batch, before != nullptr ? &before->record() : nullptr, after);
  std::map<std::string, std::string> old;
  if (before != nullptr) old = index_entries(before->record(), before->can_sleep());
  for (const auto& [key, value] : index_entries(after.record, can_sleep)) {
    if (old[key] != value) batch.writes.push_back({key, value});
    old.erase(key);
  }
  for (const auto& entry : old) batch.writes.push_back({entry.first, ""});
}

KeyRange newest_under(std::initializer_list<std::string_view> parts,
                      std::size_t limit = KeyRange::kAll) {
  KeyRange range = KeyRange::under(make_key(parts), limit);
  range.is_reversed = true;
  return range;
}

/// What follows an index's name and its first part.
std::string_view rank_of(const StoreEntry& entry) {
  return std::string_view(entry.key).substr(entry.key.find('\t', entry.key.find('\t') + 1));
}

/// Merges two runs of an index, and gives their games' ids.
std::vector<std::string> newest_first(const Store::Pages& runs) {
  std::vector<std::string> ids;
  for (auto a = runs[0].begin(), b = runs[1].begin(); a != runs[0].end() || b != runs[1].end();) {
    const bool takes_a = b == runs[1].end() || (a != runs[0].end() && rank_of(*a) > rank_of(*b));
    ids.emplace_back(last_part((takes_a ? a++ : b++)->key));
  }
  return ids;
}

Task<Texts> ids_in(Store& store, KeyRange range) {
  const std::vector<StoreEntry> entries = co_await store.scan(std::move(range));
  Texts ids;
  for (const StoreEntry& entry : entries) ids.emplace_back(last_part(entry.key));
  co_return ids;
}

auto no_such_game(const std::string& id) {
  return fail("not_found", fmt::format("There is no game \"{}\".", excerpt(id)));
}

/// A text that cannot be read is kept as the game's header, where it is reported when it is opened.
void convert(Batch& batch, const StoreEntry& old) {
  batch.writes.push_back({old.key, "", old.value});
  auto header = GameHeader::read(old.value);
  if (!header) return batch.writes.push_back({game_key(last_part(old.key)), old.value});
  const auto game = Game::from_record(header->record);
  header->fen = header->record.rules.start_fen;
  header->plies = int(header->record.moves.size());
  write_indexed(batch, nullptr, game ? GameHeader::of(*game) : *header, game && game->can_sleep());
}

}  // namespace

Pending GameStore::save(const Game* before, const Game& after, std::function<void(Result<>)> done) {
  Batch batch;
  write_indexed(batch, before, GameHeader::of(after), after.can_sleep());
  return store_.write(std::move(batch), std::move(done));
}

Task<Game> GameStore::load(std::string id) {
  const Store::Pages pages = co_await store_.read({KeyRange::under(game_key(id))});
  if (pages[0].empty() || on_one_line(id) != id) co_return no_such_game(id);
  co_return Game::from_record(co_await read_game(pages[0]));
}

Task<> GameStore::remove(std::string id) {
  for (Result<> removed = fail(std::string(Store::kStale), ""); !removed;) {
    if (removed.error().code != Store::kStale) co_await removed;
    const std::string text = co_await store_.get(game_key(id));
    if (text.empty()) co_await no_such_game(id);
    Batch batch{{{game_key(id), "", text}},
                {KeyRange::under(game_key(id)), KeyRange::under(transcript_key(id))}};
    if (const auto header = GameHeader::read(text)) {
      for (const auto& entry : index_entries(header->record, false))
        batch.writes.push_back({entry.first, ""});
    } else {
      for (const std::string_view index : {kByActivity, kByHolder, kToJoin}) {
        const std::vector<StoreEntry> entries = co_await store_.scan(newest_under({index}));
        for (const StoreEntry& entry : entries) {
          if (last_part(entry.key) == id) batch.writes.push_back({entry.key, ""});
        }
      }
    }
    removed = co_await attempt(store_.write(std::move(batch)));
  }
}

Task<std::vector<GameHeader>> GameStore::list(Listing listing) {
  const std::size_t end = std::min(listing.offset + listing.limit, KeyRange::kAll);
  Store::Pages runs(2);
  for (const GameStatus status : {GameStatus::Active, GameStatus::Finished}) {
    if (listing.status.value_or(status) == status)
      runs[std::size_t(status)] =
          co_await store_.scan(newest_under({kByActivity, name_of(status)}, end));
  }
  const std::vector<std::string> ids = newest_first(runs);
  std::vector<KeyRange> keys;
  for (std::size_t place = listing.offset; place < std::min(end, ids.size()); ++place) {
    // A game that ended between the two scans is in both.
    if (place == 0 || ids[place] != ids[place - 1])
      keys.push_back(KeyRange::only(game_key(ids[place])));
  }
  const Store::Pages found = co_await store_.read(std::move(keys));
  std::vector<GameHeader> headers;
  for (const std::vector<StoreEntry>& page : found) {
    if (page.empty()) continue;
    if (auto header = GameHeader::read(page[0].value)) headers.push_back(std::move(*header));
  }
  co_return headers;
}

Task<std::vector<GameStore::HeldGame>> GameStore::held_by(std::string key) {
  std::vector<HeldGame> games;
  if (key.empty()) co_return games;
  const Store::Pages runs =
      co_await store_.read({newest_under({kByHolder, key, name_of(GameStatus::Active)}),
                            newest_under({kByHolder, key, name_of(GameStatus::Finished)}, 1)});
  for (const std::vector<StoreEntry>& run : runs) {
    for (const auto& [place, assistance] : run) {
      games.push_back({std::string(last_part(place)),
                       from_name<Assistance>(assistance).value_or(Assistance::None),
                       &run == runs.data()});
    }
  }
  co_return games;
}

Task<Texts> GameStore::finished_since(Milliseconds since, std::size_t limit) {
  KeyRange range = KeyRange::under(make_key({kByActivity, name_of(GameStatus::Finished)}), limit);
  range.from += sortable(since);
  return ids_in(store_, std::move(range));
}

Task<Texts> GameStore::finished_by(std::string key) {
  const std::string prefix = make_key({kByHolder, key, name_of(GameStatus::Finished)});
  co_return co_await ids_in(store_, KeyRange::under(prefix));
}

Task<std::string> GameStore::newest_open_game(std::optional<Color> side) {
  const std::vector<std::string> ids = newest_first(
      co_await store_.read({newest_under({kToJoin, name_of(side.value_or(White))}, 1),
                            newest_under({kToJoin, name_of(side.value_or(Black))}, 1)}));
  co_return ids.empty() ? "" : ids[0];
}

Task<std::map<std::string, int>> GameStore::awake_games(Milliseconds idle_before) {
  const std::string prefix = make_key({kByActivity, name_of(GameStatus::Active)});
  const std::string first_awake = prefix + sortable(idle_before + 1);
  const std::vector<StoreEntry> entries = co_await store_.scan(KeyRange::under(prefix));
  std::map<std::string, int> revisions;
  for (const auto& [key, value] : entries) {
    if (key < first_awake && value.ends_with(kCanSleep)) continue;
    revisions[std::string(last_part(key))] = parse_integer<int>(split(value, ' ')[0]).value_or(0);
  }
  co_return revisions;
}

Task<> GameStore::upgrade() {
  constexpr std::size_t kGamesABatch = 50;
  for (;;) {
    const std::vector<StoreEntry> games =
        co_await store_.scan(KeyRange::under(make_key({"old-game"}), kGamesABatch));
    if (games.empty()) co_return;
    Batch batch;
    for (const StoreEntry& game : games) convert(batch, game);
    // Another tab or process may have been quicker.
    const Result<> written = co_await attempt(store_.write(std::move(batch)));
    if (!written &&
        (written.error().code != Store::kStale || !(co_await store_.get(games[0].key)).empty()))
      co_await written;
  }
}

}  // namespace rookery
