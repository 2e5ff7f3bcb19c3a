#include "study/transfer/entries.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "base/json.hpp"
#include "base/text.hpp"
#include "notation/fen.hpp"
#include "notation/move_writer.hpp"
#include "notation/pgn_commands.hpp"

namespace rookery {
namespace {

/// Reads "1.5E+03" and "1,5E+03", as a spreadsheet writes a large count.
std::optional<double> scientific_number_in(std::string text) {
  std::replace(text.begin(), text.end(), ',', '.');
  const auto number = parse_json(text);
  return number && number->is_number() ? std::optional(number->get<double>()) : std::nullopt;
}

/// Takes "1500.0", "1500,0", "1,500", "1.500", "1 500" and "1.5E+03" for 1500.
std::optional<double> number_in(std::string_view cell) {
  const std::string text = with_plain_punctuation(trim(cell));
  if (text.find_first_of("eE") != std::string::npos) return scientific_number_in(text);
  std::string digits;
  double scale = 1;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (std::string_view(".,' ").find(text[at]) == std::string_view::npos) {
      digits += text[at];
      continue;
    }
    const std::size_t run = std::min(text.find_first_of(".,' ", at + 1), text.size()) - at - 1;
    if (run == 3) continue;
    if (at + run + 1 != text.size()) return std::nullopt;
    scale = std::pow(10, run);
  }
  const auto whole = parse_integer<std::int64_t>(digits);
  return whole ? std::optional(double(*whole) / scale) : std::nullopt;
}

std::string text_of(const Json& value) {
  return value.is_string() ? value.get<std::string>() : to_text(value);
}

Texts items_in(const Json& list) {
  Texts items;
  if (list.is_array()) {
    for (const Json& item : list) items.push_back(text_of(item));
    return items;
  }
  const std::string cell = replace_all(text_of(list), "|", "\n");
  for (const std::string_view item : split(cell, '\n')) {
    if (!trim(item).empty()) items.emplace_back(trim(item));
  }
  return items;
}

/// Says what the value should have been, or nothing if it has been read.
std::string read_cell(const Json& given, Slot slot, const Rule& rule) {
  if (slot.kind() == Shape::Integer || slot.kind() == Shape::Number) {
    const auto number = given.is_number() ? given.get<double>() : number_in(text_of(given));
    if (!number || *number < rule.least || *number > rule.most)
      return fmt::format("a number from {} to {}", rule.least, rule.most);
    const bool rounds = slot.kind() == Shape::Integer && rule.most <= kLargestCount;
    slot.set(rounds ? std::round(*number) : *number);
  } else if (slot.kind() == Shape::Flag) {
    const auto word = index_among(to_lower(text_of(given)), "false true");
    if (!word) return "true or false";
    slot.set(double(*word));
  } else if (given.is_object()) {
    return slot.kind() == Shape::List ? "a list" : "text";
  } else if (slot.kind() == Shape::List) {
    shapes::as<Texts>(slot.address) = items_in(given);
  } else if (std::string text = given.is_array() ? join(items_in(given), " ") : text_of(given);
             slot.kind() == Shape::Text) {
    slot.text() = std::move(text);
  } else {
    const auto names = slot.shape->names;
    const auto found = std::find(names.begin(), names.end(), to_lower(text));
    if (found == names.end()) return "one of " + join({names.begin(), names.end()}, ", ");
    slot.set(double(found - names.begin()));
  }
  return "";
}

constexpr std::size_t kLongestId = 48;
/// The further exercises of a PGN are found as other puzzles are.
constexpr int kMostInASet = 1000;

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
  return key_digest('p', puzzle.fen + puzzle.moves).substr(0, 11);
}

ImportEntry move_entry(const BookMove& move, const Position& position, Move played) {
  const std::string place = position_key(position);
  const std::string uci = to_uci(position, played);
  const std::string learner = to_lower(move.learner);
  return {
      .stored = {learner.empty() ? key_of(KeySpace::StudyMoves, {place, uci, move.source})
                                 : key_of(KeySpace::Repertoire,
                                          {learner, place, name_of(move.side), uci, move.source}),
                 record_text(move)},
      .origin =
          Coverage{move.source, learner.empty() ? MaterialKind::Study : MaterialKind::Repertoire,
                   move.learner},
      .position = place,
      .learner = move.learner};
}

Result<ImportEntry> entry_for(BookMove move) {
  const auto line = normalize(move);
  if (!line) return fail(line.error());
  if (line->moves().empty()) return bad_request("The move is missing.");
  return move_entry(move, line->prefix(line->moves().size() - 1).position(), line->moves().back());
}

Result<ImportEntry> entry_for(NamedOpening opening) {
  // Where a list gives both, the position is the one that the moves reach.
  if (!opening.moves.empty() && read_line("", opening.moves)) opening.fen.clear();
  opening.name = on_one_line(opening.name);
  if (opening.name.empty()) return bad_request("The name is missing.");
  if (opening.moves.empty() && opening.fen.empty()) return bad_request("The moves are missing.");
  const auto line = normalize(opening);
  if (!line) return fail(line.error());
  const std::string place = position_key(line->position());
  ImportEntry entry{
      {key_of(KeySpace::Openings, {place, opening.source, opening.name}), record_text(opening)},
      Coverage{opening.source, MaterialKind::Openings},
      place};
  Position position = line->start();
  for (const Move move : line->moves()) {
    BookMove step;
    step.fen = to_exact_fen(position);
    step.moves = to_uci(position, move);
    step.source = opening.source;
    entry.derived.push_back(
        {key_of(KeySpace::OpeningMoves, {position_key(position), step.moves, step.source}),
         record_text(step)});
    position.make(move);
  }
  return entry;
}

/// One source may have many plans or statistics for a position, so the key holds a digest.
template <class Record>
Result<ImportEntry> entry_at_position(Record& record, KeySpace space, MaterialKind kind) {
  const auto line = normalize(record);
  if (!line) return fail(line.error());
  const std::string place = position_key(line->position());
  const std::string text = record_text(record);
  return ImportEntry{
      {key_of(space, {place, key_digest('d', text)}), text}, Coverage{record.source, kind}, place};
}

Result<ImportEntry> entry_for(Plan plan) {
  if (plan.plans.empty() && plan.pawn_breaks.empty() && plan.piece_placements.empty() &&
      plan.common_mistakes.empty())
    return bad_request("It has no plans, pawnBreaks, piecePlacements or commonMistakes.");
  return entry_at_position(plan, KeySpace::Plans, MaterialKind::Plans);
}

Result<ImportEntry> entry_for(Statistics statistics) {
  if (statistics.white + statistics.draws + statistics.black == 0)
    return bad_request("It counts no games under white, draws or black.");
  return entry_at_position(statistics, KeySpace::Statistics, MaterialKind::Statistics);
}

Result<ImportEntry> history_entry(const std::string& learner, std::string key, std::string text) {
  if (trim(learner).empty()) return bad_request("The learner is missing.");
  return ImportEntry{.stored = {std::move(key), std::move(text)}, .learner = learner};
}

Result<ImportEntry> entry_for(const Assignment& assignment) {
  if (const auto line = assignment.setting(); !line) return fail(line.error());
  return history_entry(assignment.learner,
                       key_of(KeySpace::Lessons, {to_lower(assignment.learner), assignment.id}),
                       record_text(assignment));
}

Result<ImportEntry> entry_for(const Card& card) {
  return history_entry(card.learner, key_of(card), record_text(card));
}

Result<ImportEntry> entry_for(Learner learner) {
  if (learner.replayable->puzzles > learner.rated_puzzles)
    return bad_request(fmt::format("replayablePuzzles must be a number from 0 to {}, not \"{}\".",
                                   learner.rated_puzzles, learner.replayable->puzzles));
  if (learner.replayable->puzzles == 0) learner.replayable.reset();
  return history_entry(learner.name, key_of(learner), record_text(learner));
}

Result<ImportEntry> entry_for(Attempt attempt) {
  if (!attempt.rated->is_rated) attempt.rated.reset();
  return history_entry(attempt.learner, key_of(attempt), record_text(attempt));
}

using rookery::entry_for;

template <class Record>
Result<ImportEntry> read_entry(const Json& json, const std::string& source) {
  Record record;
  if (const auto read = read_leniently(json, slot_of(record)); !read) return fail(read.error());
  if constexpr (std::is_base_of_v<Sourced, Record>) {
    if (record.source.empty()) record.source = source;
  }
  auto entry = entry_for(std::move(record));
  if (entry && entry->puzzle) entry->replaces = !json.value("rating", Json()).is_null();
  return entry;
}

/// A main line may be a dubious gambit that the learner means to play.
bool is_marked_bad(const MoveTree& tree, MoveTree::Node node) {
  constexpr int kMistake = 2;
  constexpr int kBlunder = 4;
  constexpr int kDubious = 6;
  const bool is_sideline = node != tree.first_child(tree.parent(node));
  const std::vector<int>& nags = tree.notes(node).nags;
  return std::any_of(nags.begin(), nags.end(), [&](int nag) {
    return nag == kMistake || nag == kBlunder || (nag == kDubious && is_sideline);
  });
}

/// With the comment that comes before the move, at the start of a variation or a game.
std::string comment_on(const MoveTree& tree, MoveTree::Node node) {
  const PgnNotes& notes = tree.notes(node);
  const bool is_first = node == tree.first_child(MoveTree::kRoot);
  PgnNotes all{.comments =
                   is_first ? tree.notes(MoveTree::kRoot).comments : notes.leading_comments};
  all.comments.insert(all.comments.end(), notes.comments.begin(), notes.comments.end());
  return read_commands(all).text;
}

}  // namespace

Result<> read_leniently(const Json& object, Slot record) {
  for (const auto& [name, slot, rule] : Fields::of(record)) {
    if (rule.spreads) {
      if (auto read = read_leniently(object, slot.filled()); !read) return read;
    } else if (const auto given = object.find(name); given != object.end() && !given->is_null()) {
      if (const std::string wanted = read_cell(*given, slot.filled(), rule); !wanted.empty())
        return bad_request(
            fmt::format("{} must be {}, not \"{}\".", name, wanted, excerpt(text_of(*given))));
    }
  }
  return {};
}

Result<ImportEntry> entry_for(Puzzle puzzle) {
  if (puzzle.fen.empty()) return bad_request("The FEN is missing.");
  const auto line = normalize(puzzle);
  if (!line) return fail(line.error());
  puzzle.fen = to_exact_fen(line->start());
  if (line->moves().empty() && puzzle.number == 0)
    return bad_request("A puzzle needs the moves of its solution.");
  puzzle.id = first_characters(on_one_line(puzzle.id), kLongestId);
  if (puzzle.id.empty()) puzzle.id = digest_of(puzzle);
  std::replace(puzzle.themes.begin(), puzzle.themes.end(), ',', ' ');
  puzzle.themes = on_one_line(puzzle.themes);
  ImportEntry entry{.stored = {key_of(KeySpace::Puzzles, {puzzle.id}), record_text(puzzle)},
                    .origin = Coverage{puzzle.source, MaterialKind::Puzzles}};
  if (puzzle.number > 0 && puzzle.number <= kMostInASet)
    entry.derived.push_back(
        {key_of(KeySpace::Sets, {puzzle.source, sortable(puzzle.number)}), puzzle_item(puzzle.id)});
  entry.puzzle = std::move(puzzle);
  return entry;
}

Result<ImportEntry> entry_of(std::string_view type, const Json& record, const std::string& source) {
  if (type == Puzzle::kType) return read_entry<Puzzle>(record, source);
  if (type == BookMove::kType) return read_entry<BookMove>(record, source);
  if (type == NamedOpening::kType) return read_entry<NamedOpening>(record, source);
  if (type == Plan::kType) return read_entry<Plan>(record, source);
  if (type == Statistics::kType) return read_entry<Statistics>(record, source);
  if (type == Assignment::kType) return read_entry<Assignment>(record, source);
  if (type == Card::kType) return read_entry<Card>(record, source);
  if (type == Attempt::kType) return read_entry<Attempt>(record, source);
  if (type == Learner::kType) return read_entry<Learner>(record, source);
  return bad_request(fmt::format("There is no record type \"{}\".", excerpt(type)));
}

GameEntries::GameEntries(std::shared_ptr<const PgnGame> game, BookMove pattern)
    : game_(std::move(game)), pattern_(std::move(pattern)) {
  path_.push_back({game_->tree.first_child(MoveTree::kRoot), Line(game_->start)});
}

std::optional<ImportEntry> GameEntries::next(int order) {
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
    if (is_own && is_marked_bad(tree, node)) continue;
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
    if (!move.learner.empty()) move.order = order;
    return move_entry(move, position, played);
  }
  return std::nullopt;
}

std::optional<ImportEntry> renamed_if_taken(const ImportEntry& entry, std::string_view present) {
  if (!entry.puzzle || present.empty() || present == entry.stored.value) return std::nullopt;
  Puzzle puzzle = *entry.puzzle;
  const std::string digest = digest_of(puzzle);
  if (puzzle.id == digest || digest_of(record_in<Puzzle>(present).value_or(Puzzle())) == digest)
    return std::nullopt;
  puzzle.id = digest;
  ImportEntry renamed = *entry_for(std::move(puzzle));
  renamed.replaces = entry.replaces;
  return renamed;
}

}  // namespace rookery
