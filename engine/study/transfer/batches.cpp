#include "study/transfer/batches.hpp"

#include <set>

#include <fmt/format.h>

#include "library/games/backup.hpp"
#include "study/exercises/puzzles.hpp"
#include "study/learners/merging.hpp"
#include "study/learners/ownership.hpp"

namespace rookery {
namespace {

std::string covered_key(const ImportEntry& entry) {
  return entry.origin->key(KeySpace::Covered) + entry.position + '\t';
}

/// A move that has come again: with the longer of its comments, and in the chapters of both.
std::string with_notes_of(const std::string& present, const std::string& again) {
  const BookMove other = record_in<BookMove>(again).value_or(BookMove());
  if (other.comment.empty() && other.chapters.empty()) return present;
  BookMove move = record_in<BookMove>(present).value_or(other);
  if (other.comment.size() > move.comment.size()) move.comment = other.comment;
  // A move that is in no chapter is listed under its source, and has to stay there.
  if (move.chapters.empty() && !other.chapters.empty()) move.chapters = {move.source};
  for (const std::string& chapter : other.chapters) {
    if (std::count(move.chapters.begin(), move.chapters.end(), chapter) == 0)
      move.chapters.push_back(chapter);
  }
  return record_text(move);
}

/// Puts a batch into a transaction. Its steps may each run on a pool, with fetches between them.
struct BatchWriter {
  std::shared_ptr<const ImportBatch> batch;
  Transaction transaction;
  int room_for_puzzles = batch->most_puzzles;
  ImportCounts counts;
  std::vector<Puzzle> new_puzzles;
  std::map<std::string, Coverage> coverage;

  [[nodiscard]] Texts keys_to_read() const {
    std::set<std::string> keys;
    for (const ImportEntry& entry : batch->entries) {
      keys.insert(entry.stored.key);
      if (entry.origin) keys.insert(entry.origin->key());
      if (entry.origin && !entry.puzzle) keys.insert(covered_key(entry));
    }
    return {keys.begin(), keys.end()};
  }

  /// A puzzle's id may be taken in the store, or by an earlier entry of the batch.
  [[nodiscard]] Texts keys_of_renamed() const {
    std::map<std::string_view, std::string_view> first_texts;
    Texts keys;
    for (const ImportEntry& entry : batch->entries) {
      const auto& [key, text] = entry.stored;
      const std::string& present = transaction.text(key);
      const auto first = first_texts.try_emplace(key, present.empty() ? text : present).first;
      if (auto renamed = renamed_if_taken(entry, first->second))
        keys.push_back(renamed->stored.key);
    }
    return keys;
  }

  void put_all() {
    for (const ImportEntry& entry : batch->entries) add(entry);
    index_puzzles(transaction, new_puzzles);
    for (const auto& [key, source] : coverage) transaction.put(key, json_text(source));
  }

  void add(const ImportEntry& entry) {
    const std::string& present = transaction.text(entry.stored.key);
    if (present.empty()) return add_new(entry);
    if (const auto renamed = renamed_if_taken(entry, present)) return add(*renamed);
    if (entry.puzzle) return update_puzzle(entry, present);
    std::string kept = present == entry.stored.value ? present : text_to_keep(entry, present);
    const bool changes = kept != present;
    ++(changes && !entry.origin ? counts.added : counts.known);
    if (changes) put(entry.stored.key, std::move(kept));
  }

  [[nodiscard]] std::string text_to_keep(const ImportEntry& entry,
                                         const std::string& present) const {
    const auto& [key, text] = entry.stored;
    const bool is_move =
        key[0] == char(KeySpace::Repertoire) || key[0] == char(KeySpace::StudyMoves);
    if (!entry.origin || (is_move && batch->is_export)) return merged_text(key, present, text);
    if (!is_move) return present;
    return entry.replaces ? text : with_notes_of(present, text);
  }

  void update_puzzle(const ImportEntry& entry, const std::string& present) {
    ++counts.known;
    if (batch->is_export || present == entry.stored.value) return put_derived(entry);
    Puzzle puzzle = record_in<Puzzle>(present).value_or(*entry.puzzle);
    const Puzzle& newer = *entry.puzzle;
    if (newer.number > 0 && newer.source == puzzle.source) {
      std::tie(puzzle.title, puzzle.prompt, puzzle.explanation, puzzle.number) =
          std::tie(newer.title, newer.prompt, newer.explanation, newer.number);
    }
    if (entry.replaces && (puzzle.is_unrated || newer.rating != puzzle.rating)) {
      puzzle.rating = newer.rating;
      puzzle.is_unrated = false;
      ++counts.updated;
      new_puzzles.push_back(puzzle);
    }
    if (std::string text = record_text(puzzle); text != present)
      put(entry.stored.key, std::move(text));
    put_derived(entry);
  }

  void put_derived(const ImportEntry& entry) {
    for (const auto& [key, text] : entry.derived) transaction.put(key, text);
  }

  void put(const std::string& key, std::string text) {
    transaction.put(key, std::move(text));
    mark_unmerged(transaction, key);
  }

  void add_new(const ImportEntry& entry) {
    if (entry.puzzle && room_for_puzzles-- <= 0) return void(++counts.refused);
    ++counts.added;
    put(entry.stored.key, entry.stored.value);
    put_derived(entry);
    if (entry.puzzle) new_puzzles.push_back(*entry.puzzle);
    if (!entry.origin) return;
    const auto [known, is_first] = coverage.try_emplace(entry.origin->key());
    Coverage& source = known->second;
    if (is_first)
      source = record_in<Coverage>(transaction.text(known->first)).value_or(*entry.origin);
    ++source.records;
    source.positions += int(entry.puzzle || transaction.text(covered_key(entry)).empty());
    if (!entry.puzzle) transaction.put(covered_key(entry), "1");
  }
};

Task<ImportCounts> store_once(const Call& call, std::shared_ptr<const ImportBatch> batch) {
  Host& host = call.host;
  const auto writer = std::make_shared<BatchWriter>(BatchWriter{batch, Transaction(host.store)});
  std::set<std::string_view> learners;
  for (const ImportEntry& entry : batch->entries) {
    if (!entry.learner.empty()) learners.insert(entry.learner);
  }
  co_await authorize_learners(writer->transaction, call, {learners.begin(), learners.end()});
  const KeyRange puzzle_sources = range_of(KeySpace::Coverage, {name_of(MaterialKind::Puzzles)});
  for (const Coverage& source : records_in<Coverage>(co_await host.store.scan(puzzle_sources)))
    writer->room_for_puzzles -= source.records;
  for (const auto keys : {&BatchWriter::keys_to_read, &BatchWriter::keys_of_renamed})
    co_await writer->transaction.fetch(
        co_await offload(host.pool, [=] { return (*writer.*keys)(); }));
  const ImportCounts counts = co_await offload(host.pool, [writer] {
    writer->put_all();
    return writer->counts;
  });
  co_await writer->transaction.commit();
  co_return counts;
}

/// An export's place is the last key that it has written, or this and a game's number.
constexpr std::string_view kAmongGames = "games after ";

Task<ExportPiece> add_games_to(ExportPiece piece, std::string_view separator,
                               const Collection& games, std::int64_t after) {
  const auto [records, next] = co_await backup_piece(games, after);
  if (!records.empty()) piece.text.append(separator).append(records);
  if (next) piece.next = fmt::format("{}{}", kAmongGames, *next);
  if (!next) piece.text += "\n]}\n";
  co_return piece;
}

}  // namespace

Task<ImportCounts> store_batch(const Call& call, ImportBatch batch) {
  const auto shared = std::make_shared<const ImportBatch>(std::move(batch));
  co_return co_await retry_if_stale([&] { return store_once(call, shared); });
}

Task<ExportPiece> export_piece(Store& store, const Collection& games, std::string after) {
  if (after.starts_with(kAmongGames)) {
    const auto number = parse_integer<std::int64_t>(after.substr(kAmongGames.size()));
    co_return co_await add_games_to({}, ",\n", games, number.value_or(0));
  }
  std::size_t room = 6000;
  ExportPiece piece;
  if (after.empty()) {
    piece.text =
        fmt::format(R"({{"format":"{}","version":{},"records":[)", kExportFormat, kExportVersion);
  }
  std::string_view separator = after.empty() ? "\n" : ",\n";
  for (const char letter : kExportedKeySpaces) {
    KeyRange range = KeyRange::under(key_of(KeySpace(letter)), room);
    if (!after.empty()) range.from = std::max(range.from, KeyRange::under(after).to);
    if (range.from >= range.to) continue;
    const std::vector<StoreEntry> entries = co_await store.scan(range);
    for (const StoreEntry& entry : entries)
      piece.text.append(std::exchange(separator, ",\n")).append(entry.value);
    room -= entries.size();
    if (room == 0) co_return {std::move(piece.text), entries.back().key};
  }
  co_return co_await add_games_to(std::move(piece), separator, games, 0);
}

}  // namespace rookery
