#include "study/transfer/importer.hpp"

#include <fmt/format.h>

#include "base/json.hpp"
#include "base/limits.hpp"
#include "base/random.hpp"
#include "base/text.hpp"
#include "study/repertoire/keys.hpp"
#include "study/transfer/batches.hpp"
#include "study/transfer/chapters.hpp"

namespace rookery {
namespace {

constexpr std::size_t kHeadBytes = std::size_t{1} << 15;
constexpr std::size_t kBatchEntries = 6000;
/// Puzzles need large batches to fill the pages of their index. Moves do not.
constexpr std::size_t kBatchMoves = 500;
constexpr std::size_t kMostProblems = 100;
/// A move lists its chapters, so a file of thousands of games gives only its first ones names.
constexpr std::size_t kMostChapters = 200;
constexpr int kMostBadRecordsAtStart = 10'000;

/// PGN too may start with a bracket or a brace.
bool is_json(std::string_view head) {
  // Skips comments, and the code fence that text copied from a chat starts with.
  for (head = trim(head);
       head.starts_with("```") || head.starts_with("//") || head.starts_with('#');)
    head = trim(head.substr(std::min(head.find('\n'), head.size())));
  if (head.starts_with('[')) return trim(head.substr(1)).find_first_of("{]") == 0;
  if (!head.starts_with('{') || !trim(head.substr(1)).starts_with('"')) return false;
  const std::size_t key_end = head.find('"', head.find('"') + 1);
  return key_end != std::string_view::npos && trim(head.substr(key_end + 1)).starts_with(':');
}

bool comes_as_pgn(MaterialKind kind) {
  return kind == MaterialKind::Study || kind == MaterialKind::Repertoire ||
         kind == MaterialKind::Puzzles;
}

std::string_view record_type_of(MaterialKind kind) {
  constexpr std::array kTypes = {"move", "move", "opening", "puzzle", "plan", "statistics", ""};
  return kTypes[std::size_t(kind)];
}

auto unknown_content() {
  return bad_request(
      "Nothing in this was recognised. It may be PGN; an export; or CSV, TSV or JSON with puzzles "
      "(FEN, Moves), openings (eco, name, pgn), plans (moves or fen, plans) or statistics (moves "
      "or fen, white, draws, black).");
}

Result<> check_length(std::size_t unfinished) {
  if (unfinished <= limits::kDocumentBytes) return {};
  return bad_request("A row or record has at most 16 MiB.");
}

}  // namespace

Result<> Importer::feed(std::string_view piece, bool is_last) {
  line_ends_.append(piece, head_);
  if (format_ == Format::Unknown) {
    if (!is_last && head_.size() < kHeadBytes) return {};
    if (auto detected = detect(); !detected) return detected;
  }
  const std::string text = std::exchange(head_, "");
  if (format_ == Format::Table) return read_table(text, is_last);
  if (format_ == Format::Records) return read_json(text, is_last);
  return read_games(text, is_last);
}

std::vector<ImportEntry> Importer::take_batch() {
  std::vector<ImportEntry> batch;
  while (batch.size() < kBatchMoves && entries_.size() < kBatchEntries &&
         !(game_entries_.empty() && games_.empty())) {
    if (game_entries_.empty()) {
      begin_game(std::make_shared<const PgnGame>(std::move(games_.front())));
      games_.pop_front();
    } else if (auto entry = game_entries_.back().next(std::min(moves_ + 1, kLargestCount))) {
      ++moves_;
      entry->replaces =
          replaces_source() && move_hashes_.insert(seed_from(entry->stored.key)).second;
      batch.push_back(std::move(*entry));
    } else {
      game_entries_.pop_back();
    }
  }
  for (; batch.size() < kBatchEntries && !entries_.empty(); entries_.pop_front())
    batch.push_back(std::move(entries_.front()));
  return batch;
}

void Importer::count(const ImportCounts& stored) {
  if (stored.refused > 0 && total_.refused == 0) {
    problems_.insert(problems_.begin(),
                     fmt::format("A browser holds at most {} puzzles, so the rest were left out. A "
                                 "relay holds any number.",
                                 limits::kPuzzlesInABrowser));
  }
  total_.added += stored.added;
  total_.known += stored.known;
  total_.updated += stored.updated;
  total_.refused += stored.refused;
}

bool Importer::Edition::drops(const std::string& key) const {
  return (!side || MoveKey(key).side == side) && !moves.contains(seed_from(key));
}

std::shared_ptr<const Importer::Edition> Importer::take_edition() {
  if (move_hashes_.empty()) return nullptr;
  if (rejected_ > 0) {
    // The moves after a fault only seem to be gone.
    if (total_.known > 0)
      warnings_.emplace_back("Not all of the file could be read, so no earlier move was removed.");
    return nullptr;
  }
  const bool is_repertoire = order_.kind == MaterialKind::Repertoire;
  return std::make_shared<Edition>(
      Edition{{order_.source, *order_.kind, is_repertoire ? order_.learner : ""},
              is_repertoire ? order_.side : std::nullopt,
              std::exchange(move_hashes_, {})});
}

ImportReport Importer::report() const {
  ImportReport report{order_.kind, order_.source, total_.added, total_.known,
                      rejected_ + total_.refused};
  if (total_.updated > 0) report.updated = total_.updated;
  if (exercises_ > 0) report.exercises = exercises_;
  report.problems = problems_;
  report.warnings = warnings_;
  return report;
}

Result<> Importer::detect() {
  const std::optional<MaterialKind> asked = order_.kind;
  if (head_.starts_with("\ufeff")) head_.erase(0, 3);
  if (trim(head_).empty()) return bad_request("There is nothing to import: the file is empty.");
  if (is_json(head_)) {
    format_ = Format::Records;
    // Each record says what it is.
    order_.kind.reset();
    return {};
  }
  auto columns = Columns::find(std::string_view(head_).substr(0, kHeadBytes));
  if (!columns) return fail(columns.error());
  columns_ = std::move(*columns);
  format_ = columns_ ? Format::Table : Format::Pgn;
  if (columns_) {
    rows_.emplace(columns_->delimiter);
    order_.kind = columns_->kind;
  } else if (!asked) {
    order_.kind = order_.side ? MaterialKind::Repertoire : MaterialKind::Study;
    is_kind_guessed_ = !order_.side;
  } else if (!comes_as_pgn(*asked)) {
    return unknown_content();
  }
  if (asked && asked != order_.kind) {
    return bad_request(fmt::format("The kind is given as {}, but the columns are those of {}.",
                                   name_of(*asked), name_of(*order_.kind)));
  }
  return {};
}

Result<> Importer::read_table(std::string_view text, bool is_last) {
  const std::vector<std::string>& fields = columns_->fields;
  for (Row& row : rows_->feed(text, is_last)) {
    if (row.line < columns_->first_line || row.cells[0].starts_with("```")) continue;
    Json record = object_with_room(fields.size());
    for (std::size_t column = 0; column < std::min(fields.size(), row.cells.size()); ++column) {
      if (!fields[column].empty() && !row.cells[column].empty())
        record.emplace(fields[column], row.cells[column]);
    }
    auto entry = entry_of(record_type_of(columns_->kind), record, order_.source);
    if (entry || !columns_->is_header(row)) add(std::move(entry), row.line);
    if (auto good = check_any_is_good(); !good) return good;
  }
  return check_length(rows_->unfinished());
}

Result<> Importer::read_json(std::string_view text, bool is_last) {
  for (const RecordSplitter::Piece& piece : splitter_.feed(text)) {
    if (!piece.is_envelope) {
      read_record(piece);
      if (auto good = check_any_is_good(); !good) return good;
      continue;
    }
    Json envelope = parse_request_json(piece.json).value_or(Json::object());
    if (envelope["format"] != kExportFormat) continue;
    order_.kind = MaterialKind::Backup;
    if (envelope["version"].is_number() && envelope["version"] > kExportVersion)
      return bad_request("A newer version of Rookery wrote this export. Update to import it.");
  }
  if (is_last && !splitter_.is_between_values())
    reject("The file ends before its last bracket closes. The records up to there are kept.");
  return check_length(splitter_.unfinished());
}

void Importer::read_record(const RecordSplitter::Piece& piece) {
  const auto given = parse_request_json(piece.json);
  if (!given) return add(fail(given.error()), piece.line);
  if (const auto type = given->find("type"); type != given->end() && type->is_string())
    return read_typed_record(type->get<std::string>(), *given, piece.line);
  Json record = Json::object();
  std::vector<std::string> fields;
  for (auto field = given->begin(); field != given->end(); ++field)
    record.emplace(fields.emplace_back(field_for_heading(field.key())), Json(field.value()));
  const auto kind = kind_with(fields);
  if (!kind) {
    const std::string lack = what_is_missing(fields);
    return add(lack.empty() ? unknown_content() : bad_request("This record has " + lack),
               piece.line);
  }
  if (!order_.kind) order_.kind = kind;
  add(entry_of(record_type_of(*kind), record, order_.source), piece.line);
}

void Importer::read_typed_record(const std::string& type, const Json& record, std::size_t line) {
  if (!RestoredGames::takes(type)) return add(entry_of(type, record, order_.source), line);
  const Result<> read = restored_.read(type, record, *order_.book);
  if (!read) return add(fail(read.error()), line);
  has_good_record_ = true;
}

Result<> Importer::read_games(std::string_view text, bool is_last) {
  pgn_.feed(text);
  if (is_last) pgn_.finish();
  if (order_.is_document && game_count_ > limits::kDocumentGames) return fail(too_many_games());
  if (is_kind_guessed_ && !games_.empty()) {
    is_kind_guessed_ = false;
    if (is_tagged_as_repertoire(games_.front())) order_.kind = MaterialKind::Repertoire;
    if (is_last && std::all_of(games_.begin(), games_.end(), is_only_exercise))
      order_.kind = MaterialKind::Puzzles;
  }
  if (!is_last || has_moves_) return {};
  // A game that is too large has no moves either, but its own error says more.
  const bool has_cause = !games_.empty() && games_.front().error;
  if (has_cause && games_.front().error->ply > 1)
    return bad_request(describe(*games_.front().error));
  return unknown_content();
}

void Importer::take_game(PgnGame game) {
  if (++game_count_ > limits::kDocumentGames && order_.is_document) return pgn_.stop();
  has_moves_ = has_moves_ || !game.tags.empty() || game.tree.first_child(MoveTree::kRoot) != 0;
  games_.push_back(std::move(game));
}

void Importer::begin_game(const std::shared_ptr<const PgnGame>& game) {
  for (const std::string& warning : game->warnings) {
    if (warnings_.size() < kMostProblems) warnings_.push_back(warning);
  }
  const std::string name = in_quotes(game->tag("Event").value_or("A game"));
  const bool has_moves = game->tree.first_child(MoveTree::kRoot) != MoveTree::kRoot;
  // A repertoire's chapter may start from a position, and is then drilled with the rest.
  const bool is_exercise =
      sets_position(*game) && !(has_moves && order_.kind == MaterialKind::Repertoire);
  if (is_exercise) add_exercise(*game);
  if (game->error) {
    reject(describe(*game->error));
  } else if (!is_exercise && has_moves && order_.kind == MaterialKind::Puzzles) {
    reject(name + " is a whole game. An exercise starts from a FEN tag, and is short.");
  } else if (!is_exercise && !has_moves && game_count_ == 1) {
    // Among others, a game without moves is an introduction.
    reject(name + " has no moves.");
  }
  if (order_.kind != MaterialKind::Puzzles) add_moves(game);
}

void Importer::add_exercise(const PgnGame& game) {
  Puzzle puzzle = puzzle_in(game);
  puzzle.source = order_.source;
  puzzle.number = ++exercises_;
  const bool has_rating = !puzzle.is_unrated;
  auto entry = entry_for(std::move(puzzle));
  if (!entry) return reject(entry.error().message);
  entry->replaces = has_rating;
  entries_.push_back(std::move(*entry));
}

void Importer::add_moves(const std::shared_ptr<const PgnGame>& game) {
  BookMove pattern;
  pattern.source = order_.source;
  std::optional<Color> only = White;
  if (order_.kind == MaterialKind::Repertoire) {
    pattern.learner = order_.learner;
    only = order_.side ? order_.side : side_tagged_in(*game);
    const std::string chapter = chapter_name_of(*game);
    if (chapters_.size() < kMostChapters) chapters_.insert(chapter);
    if (chapters_.contains(chapter)) pattern.chapters = {chapter.empty() ? order_.source : chapter};
  }
  for (const Color side : kColors) {
    if (only && only != side) continue;
    pattern.side = side;
    game_entries_.emplace_back(game, pattern);
  }
}

bool Importer::replaces_source() const {
  return order_.kind == MaterialKind::Repertoire ? order_.replaces_repertoire
                                                 : order_.replaces_study;
}

void Importer::add(Result<ImportEntry> entry, std::size_t line) {
  if (!entry) return reject(fmt::format("Line {}: {}", line, entry.error().message));
  has_good_record_ = true;
  entries_.push_back(std::move(*entry));
}

/// Millions of tiny records would each be refused in turn, with nothing to show for the time.
Result<> Importer::check_any_is_good() const {
  if (has_good_record_ || rejected_ < kMostBadRecordsAtStart) return {};
  return bad_request(fmt::format("None of the first {} records can be read. {}",
                                 kMostBadRecordsAtStart, problems_[0]));
}

void Importer::reject(std::string problem) {
  ++rejected_;
  if (problems_.size() < kMostProblems) problems_.push_back(std::move(problem));
}

}  // namespace rookery
