#include "library/games/game_import.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "notation/pgn_merge.hpp"
#include "notation/pgn_writer.hpp"

namespace rookery {
namespace {

constexpr std::size_t kMostRemarks = 20;
/// Others get their turn between two changes.
constexpr std::size_t kGamesAChange = 500;

std::string study_of(const GameDetails& chapter) {
  return chapter.link.substr(0, chapter.link.rfind('/'));
}

/// With the main line and the result of `game`. Where `stored` differs, that becomes a variation.
PgnGame led_by(PgnGame game, const PgnGame& stored) {
  game.take_over_tags(stored);
  add_notes(game, stored);
  return game;
}

Task<> update_game(Collection::Change& change, const OpeningBook& book, SharedEntry known,
                   const IncomingGame& incoming, GameCounts& counts) {
  const GameEntry& given = incoming.entry;
  const bool has_other_text = given.digest != known->digest && given.digest != known->imported;
  const bool has_news =
      (given.is_from_table && !known->is_from_table) || (given.side && !known->side);
  // The moves of a game that was played are facts, which an edit on the board may have lost.
  const bool restores_moves = given.details.fingerprint == known->first_fingerprint &&
                              given.moves != known->moves && given.details.result != "*";
  if (!has_other_text && !has_news && !restores_moves && !known->is_deleted()) co_return;
  PgnGame game = co_await read_own_pgn(incoming.pgn);
  // The new copy also mends one that has been damaged in the store.
  Result<PgnGame> stored = co_await attempt(change.game_of(known));
  if (!stored && stored.error().code != "unreadable") co_await fail(stored.error());
  if (stored && restores_moves)
    game = led_by(std::move(game), *stored);
  else if (stored)
    game = has_other_text ? combined(*known, *stored, std::move(game)) : *stored;
  std::string pgn = write_pgn(game);
  GameEntry entry = known->revised(game, pgn, book);
  counts.updated += int(entry.digest != known->digest && !known->is_deleted());
  entry.imported = given.digest;
  entry.is_from_table = entry.is_from_table || given.is_from_table;
  if (given.is_from_table) entry.details.played_at = given.details.played_at;
  if (!entry.side) entry.side = given.side;
  co_await change.put(std::move(entry), std::move(pgn));
}

Task<> add_game(Collection::Change& change, const OpeningBook& book, const IncomingGame& incoming,
                IfDeleted if_deleted, GameCounts& counts) {
  if (!incoming.problem.empty())
    co_return counts.add({.rejected = 1, .problems = {incoming.problem}});
  const SharedEntry known = change.copy_of(incoming.entry);
  const bool is_deleted = known && known->is_deleted();
  if (is_deleted && if_deleted == IfDeleted::LeaveOut) co_return void(++counts.known);
  ++(known && !is_deleted ? counts.known : counts.added);
  GameEntry entry = incoming.entry;
  if (known) entry.id = known->id;
  if (known && !known->is_erased()) {
    co_await update_game(change, book, known, incoming, counts);
  } else {
    co_await change.put(entry, incoming.pgn);
  }
  const SharedEntry kept = change.find(entry.id);
  if (incoming.review && !kept->review && kept->moves == entry.moves)
    co_await change.put_review(*kept, co_await read_own_pgn(incoming.pgn), *incoming.review);
}

}  // namespace

IncomingGame IncomingGame::of(const PgnGame& game, const OpeningBook& book) {
  std::string pgn = write_pgn(game);
  GameEntry entry = GameEntry::of(game, pgn, book);
  return {std::move(entry), std::move(pgn), game.error ? describe(*game.error) : "",
          game.result == "*" && game.known_tag("Termination") == "Unterminated"};
}

IncomingGame IncomingGame::played(const PgnGame& game, const OpeningBook& book,
                                  std::optional<Color> side, Milliseconds began_at) {
  IncomingGame incoming = of(game, book);
  incoming.entry.is_from_table = true;
  incoming.entry.side = side;
  incoming.entry.details.played_at = began_at;
  return incoming;
}

void GameCounts::add(const GameCounts& more) {
  added += more.added;
  known += more.known;
  rejected += more.rejected;
  updated += more.updated;
  for (const std::string& problem : more.problems) {
    if (problems.size() < kMostRemarks) problems.push_back(problem);
  }
}

void GameCounts::list(Fields& fields) {
  fields("added", added);
  fields("known", known);
  fields("rejected", rejected);
  fields("updated", updated, rule::kIfAny);
  fields("problems", problems, rule::kIfAny);
}

std::vector<IncomingGame> GameReader::feed(std::string_view piece, bool is_last) {
  reader_.feed(piece);
  if (is_last) reader_.finish();
  name_chapters();
  return std::exchange(ready_, {});
}

void GameReader::take(const PgnGame& game) {
  ++games_;
  IncomingGame& incoming = ready_.emplace_back(IncomingGame::of(game, *book_));
  if (game.error)
    incoming.problem = fmt::format("Game {} cannot be read. {}", games_, incoming.problem);
  const GameDetails& details = incoming.entry.details;
  if (!game.error && !details.chapter.empty() && game.known_tag("StudyName").empty()) {
    std::string& name = study_names_[study_of(details)];
    if (name.empty() || details.study.size() < name.size()) name = details.study;
    unnamed_chapters_.emplace(ready_.size() - 1, game);
  }
  if (!game.error && game.was_played()) players_.add(game);
  for (const std::string& warning : game.warnings) {
    if (warnings_.size() < kMostRemarks)
      warnings_.push_back(fmt::format("Game {}. {}", games_, warning));
  }
}

// Either name may hold a colon too. The study's is the shortest that any of its chapters allows.
void GameReader::name_chapters() {
  for (auto& [index, game] : std::exchange(unnamed_chapters_, {})) {
    const GameDetails& details = ready_[index].entry.details;
    const std::string& name = study_names_[study_of(details)];
    if (name == details.study || !details.event.starts_with(name + ": ")) continue;
    game.set_tag({"StudyName", name});
    game.set_tag({"ChapterName", details.event.substr(name.size() + 2)});
    ready_[index] = IncomingGame::of(game, *book_);
  }
}

Task<GameCounts> add_games(Collection& games, const OpeningBook& book,
                           std::vector<IncomingGame> incoming, IfDeleted if_deleted) {
  GameCounts total;
  for (std::span<const IncomingGame> rest = incoming; !rest.empty();) {
    const std::span batch = rest.first(std::min(rest.size(), kGamesAChange));
    rest = rest.subspan(batch.size());
    GameCounts counts;
    co_await games.change([&](Collection::Change& change) -> Task<> {
      counts = {};
      for (const IncomingGame& game : batch)
        co_await add_game(change, book, game, if_deleted, counts);
    });
    total.add(counts);
  }
  co_return total;
}

PgnGame combined(const GameEntry& entry, PgnGame stored, PgnGame incoming) {
  const bool has_gone_on =
      entry.details.is_in_play() || (stored.result == "*" && incoming.result != "*");
  if (has_gone_on && stored.start == incoming.start) return led_by(std::move(incoming), stored);
  add_notes(stored, incoming);
  return stored;
}

}  // namespace rookery
