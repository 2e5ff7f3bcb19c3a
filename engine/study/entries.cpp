#include "study/entries.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "analysis/archive.hpp"
#include "base/text.hpp"
#include "notation/fen.hpp"
#include "notation/move_writer.hpp"
#include "notation/pgn_commands.hpp"
#include "study/moves.hpp"

namespace rookery {
namespace {

constexpr std::size_t kLongestId = 48;

void write_line(Sourced& record, const Line& line) {
  record.fen = line.start() == Position() ? "" : to_exact_fen(line.start());
  record.moves = moves_text(line.start(), line.moves());
}

/// Checks a record's position and moves, and writes them in one way.
Result<Line> normalize(Sourced& record) {
  auto line = read_line(record.fen, record.moves);
  if (!line) return line;
  write_line(record, *line);
  record.source = on_one_line(record.source);
  return line;
}

std::string digest_of(const Puzzle& puzzle) {
  return key_for('p', puzzle.fen + puzzle.moves).substr(0, 11);
}

Result<Entry> entry_for(Puzzle puzzle) {
  if (puzzle.fen.empty()) return bad_request("The FEN is missing.");
  const auto line = normalize(puzzle);
  if (!line) return fail(line.error());
  puzzle.fen = to_exact_fen(line->start());
  if (line->moves().empty()) return bad_request("A puzzle needs the moves of its solution.");
  puzzle.id = first_characters(on_one_line(puzzle.id), kLongestId);
  if (puzzle.id.empty()) puzzle.id = digest_of(puzzle);
  std::replace(puzzle.themes.begin(), puzzle.themes.end(), ',', ' ');
  puzzle.themes = on_one_line(puzzle.themes);
  Entry entry{.note = {key_of(Drawer::Puzzles, {puzzle.id}), record_text(puzzle)},
              .origin = Coverage{puzzle.source, Material::Puzzles}};
  entry.puzzle = std::move(puzzle);
  return entry;
}

Entry move_entry(const BookMove& move, const Position& position, Move played) {
  const std::string place = position_key(position);
  const std::string uci = to_uci(position, played);
  const std::string learner = to_lower(move.learner);
  return {.note = {learner.empty() ? key_of(Drawer::StudyMoves, {place, uci, move.source})
                                   : key_of(Drawer::Repertoire,
                                            {learner, place, name_of(move.side), uci, move.source}),
                   record_text(move)},
          .origin = Coverage{move.source, learner.empty() ? Material::Study : Material::Repertoire,
                             move.learner},
          .position = place,
          .rank = [](std::string_view text) {
            return std::int64_t(record_in<BookMove>(text).value_or(BookMove()).comment.size());
          }};
}

Result<Entry> entry_for(BookMove move) {
  const auto line = normalize(move);
  if (!line) return fail(line.error());
  if (line->moves().empty()) return bad_request("The move is missing.");
  return move_entry(move, line->prefix(line->moves().size() - 1).position(), line->moves().back());
}

Result<Entry> entry_for(NamedOpening opening) {
  // Where a list gives both, the position is the one that the moves reach.
  if (!opening.moves.empty() && read_line("", opening.moves)) opening.fen.clear();
  opening.name = on_one_line(opening.name);
  if (opening.name.empty()) return bad_request("The name is missing.");
  if (opening.moves.empty() && opening.fen.empty()) return bad_request("The moves are missing.");
  const auto line = normalize(opening);
  if (!line) return fail(line.error());
  const std::string place = position_key(line->position());
  Entry entry{
      {key_of(Drawer::Openings, {place, opening.source, opening.name}), record_text(opening)},
      Coverage{opening.source, Material::Openings},
      place};
  Position position = line->start();
  for (const Move move : line->moves()) {
    BookMove step;
    step.fen = to_exact_fen(position);
    step.moves = to_uci(position, move);
    step.source = opening.source;
    entry.derived.push_back(
        {key_of(Drawer::OpeningMoves, {position_key(position), step.moves, step.source}),
         record_text(step)});
    position.make(move);
  }
  return entry;
}

/// A position may have many from one source, so they are told apart by their content.
template <class Record>
Result<Entry> entry_at_position(Record& record, Drawer drawer, Material kind) {
  const auto line = normalize(record);
  if (!line) return fail(line.error());
  const std::string place = position_key(line->position());
  const std::string text = record_text(record);
  return Entry{
      {key_of(drawer, {place, key_for('d', text)}), text}, Coverage{record.source, kind}, place};
}

Result<Entry> entry_for(Plan plan) {
  if (plan.plans.empty() && plan.pawn_breaks.empty() && plan.piece_placements.empty() &&
      plan.common_mistakes.empty())
    return bad_request("It has no plans, pawnBreaks, piecePlacements or commonMistakes.");
  return entry_at_position(plan, Drawer::Plans, Material::Plans);
}

Result<Entry> entry_for(Statistics statistics) {
  if (statistics.white + statistics.draws + statistics.black == 0)
    return bad_request("It counts no games under white, draws or black.");
  return entry_at_position(statistics, Drawer::Statistics, Material::Statistics);
}

Result<Entry> history_entry(const std::string& learner, std::string key, std::string text) {
  if (trim(learner).empty()) return bad_request("The learner is missing.");
  return Entry{{std::move(key), std::move(text)}};
}

Result<Entry> entry_for(const Task& task) {
  if (const auto line = task.setting(); !line) return fail(line.error());
  return history_entry(task.learner, key_of(Drawer::Lessons, {to_lower(task.learner), task.id}),
                       record_text(task));
}

Result<Entry> entry_for(const Card& card) {
  return history_entry(card.learner, key_of(card), record_text(card));
}

Result<Entry> entry_for(const Learner& learner) {
  return history_entry(learner.name, key_of(learner), record_text(learner));
}

Result<Entry> entry_for(const Attempt& attempt) {
  return history_entry(attempt.learner, key_of(attempt), record_text(attempt));
}

template <class Record>
Result<Entry> read_entry(const Json& json, const std::string& source) {
  Record record;
  if (const auto read = Fields::read(json, listing_of(record)); !read) return fail(read.error());
  if constexpr (std::is_base_of_v<Sourced, Record>) {
    if (record.source.empty()) record.source = source;
  }
  return entry_for(std::move(record));
}

bool is_marked_bad(const PgnNotes& notes) {
  constexpr int kMistake = 2;
  constexpr int kBlunder = 4;
  return std::any_of(notes.nags.begin(), notes.nags.end(),
                     [](int nag) { return nag == kMistake || nag == kBlunder; });
}

/// With what introduces the move: a variation's first words, or a chapter's.
std::string comment_on(const MoveTree& tree, MoveTree::Node node) {
  const PgnNotes& notes = tree.notes(node);
  const bool is_first = node == tree.first_child(MoveTree::kRoot);
  PgnNotes all{.comments =
                   is_first ? tree.notes(MoveTree::kRoot).comments : notes.leading_comments};
  all.comments.insert(all.comments.end(), notes.comments.begin(), notes.comments.end());
  return read_commands(all).text;
}

}  // namespace

Result<Entry> entry_of(std::string_view type, const Json& record, const std::string& source) {
  if (type == "puzzle") return read_entry<Puzzle>(record, source);
  if (type == "move") return read_entry<BookMove>(record, source);
  if (type == "opening") return read_entry<NamedOpening>(record, source);
  if (type == "plan") return read_entry<Plan>(record, source);
  if (type == "statistics") return read_entry<Statistics>(record, source);
  if (type == "lesson") return read_entry<Task>(record, source);
  if (type == "card") return read_entry<Card>(record, source);
  if (type == "attempt") return read_entry<Attempt>(record, source);
  if (type == "learner") return read_entry<Learner>(record, source);
  return bad_request(fmt::format("There is no record type \"{}\".", excerpt(type)));
}

GameEntries::GameEntries(std::shared_ptr<const PgnGame> game, BookMove pattern)
    : game_(std::move(game)), pattern_(std::move(pattern)) {
  path_.push_back({game_->tree.first_child(MoveTree::kRoot), Line(game_->start)});
}

std::optional<Entry> GameEntries::next() {
  const MoveTree& tree = game_->tree;
  while (!path_.empty()) {
    const MoveTree::Node node = path_.back().next_child;
    if (node == MoveTree::kRoot) {
      path_.pop_back();
      continue;
    }
    path_.back().next_child = tree.next_sibling(node);
    Line line = path_.back().arrival;
    const Position position = line.position();
    const bool is_own = !pattern_.learner.empty() && position.turn() == pattern_.side;
    if (is_own && is_marked_bad(tree.notes(node))) continue;
    const Move played = tree.move(node);
    Position after = position;
    after.advance(played);
    path_.push_back({tree.first_child(node), Line(played ? position : after)});
    if (!played) continue;
    path_.back().arrival.play(played);
    line.play(played);
    BookMove move = pattern_;
    write_line(move, line);
    move.comment = comment_on(tree, node);
    return move_entry(move, position, played);
  }
  return std::nullopt;
}

std::optional<Entry> beside_namesake(Puzzle puzzle, std::string_view stored) {
  const std::string digest = digest_of(puzzle);
  if (puzzle.id == digest || digest_of(record_in<Puzzle>(stored).value_or(Puzzle())) == digest)
    return std::nullopt;
  puzzle.id = digest;
  return *entry_for(std::move(puzzle));
}

}  // namespace rookery
