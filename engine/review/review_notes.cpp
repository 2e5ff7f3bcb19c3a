#include "review/review_notes.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "base/random.hpp"
#include "base/text.hpp"
#include "notation/glyphs.hpp"
#include "notation/move_writer.hpp"
#include "notation/pgn_commands.hpp"
#include "review/line_views.hpp"

namespace rookery {
namespace {

using Node = MoveTree::Node;
constexpr Node kRoot = MoveTree::kRoot;

// A review lists what it adds in a command before the first move, so that the next can take it out:
// "[%review eval 1f3a,$4,d6e5/9 …]". "eval" says that the evaluations are its own. Each other entry
// has the digest of a sentence, and the glyph and the variation that came with it.
constexpr std::string_view kCommand = "review";
constexpr std::string_view kEvaluations = "eval";

using Entries = std::map<std::string_view, std::string_view>;

/// A sentence that someone has changed has another digest, and is then theirs.
std::string digest_of(std::string_view comment) {
  return fmt::format("{:06x}", seed_from(on_one_line(comment)) & 0xffffff);
}

/// Empty once someone has added to the variation.
std::string name_of_plain_variation(const MoveTree& tree, const Position& position, Node first) {
  int plies = 0;
  for (Node node = first; node != kRoot; node = tree.first_child(node), ++plies) {
    if (tree.notes(node) != PgnNotes() || (node != first && tree.next_sibling(node) != kRoot))
      return "";
  }
  return fmt::format("{}/{}", to_uci(position, tree.move(first)), plies);
}

/// Takes out the review's sentences, also where the author has written other lines beside them, and
/// gives their entries.
Texts take_sentences(PgnNotes& notes, const Entries& by_digest) {
  Texts entries;
  const auto take = [&](std::string_view text) {
    const auto entry = by_digest.find(digest_of(text));
    if (entry != by_digest.end()) entries.emplace_back(entry->second);
    return entry != by_digest.end();
  };
  std::erase_if(notes.comments, take);
  for (std::string& comment : notes.comments) {
    std::vector<std::string_view> lines = split(comment, '\n');
    if (std::erase_if(lines, take) > 0)
      comment = std::string(trim(join({lines.begin(), lines.end()}, "\n")));
  }
  return entries;
}

void remove_entry(MoveTree& tree, const Position& position, Node node, std::string_view entry) {
  const std::vector<std::string_view> parts = split(entry, ',');
  if (parts.size() != 3) return;
  std::erase(tree.edit_notes(node).nags, parse_glyph(parts[1]));
  for (Node other = tree.next_sibling(node); other != kRoot; other = tree.next_sibling(other)) {
    if (!parts[2].empty() && name_of_plain_variation(tree, position, other) == parts[2])
      return tree.cut(other);
  }
}

void remove_earlier_review(PgnGame& game) {
  MoveTree& tree = game.tree;
  const std::string listed = take_command(tree.edit_notes(kRoot), kCommand);
  Entries by_digest;
  for (const std::string_view entry : split_words(listed))
    by_digest[entry.substr(0, entry.find(','))] = entry;
  Position position = game.start;
  for (Node node = tree.first_child(kRoot); node != kRoot; node = tree.first_child(node)) {
    if (by_digest.count(kEvaluations) > 0) take_command(tree.edit_notes(node), "eval");
    for (const std::string& entry : take_sentences(tree.edit_notes(node), by_digest))
      remove_entry(tree, position, node, entry);
    position.advance(tree.move(node));
  }
}

bool has_evaluations(const MoveTree& tree) {
  for (Node node = tree.first_child(kRoot); node != kRoot; node = tree.first_child(node)) {
    const PgnCommands said = read_commands(tree.notes(node));
    if (said.centipawns || said.mate_in) return true;
  }
  return false;
}

int glyph_of(const ReviewedMove& move) {
  constexpr int kBrilliant = 3;
  constexpr int kOnlyMove = 7;
  constexpr std::array kByClassification = {0, 0, 0, 6, 2, 4};
  if (move.credit.is_sacrifice) return kBrilliant;
  return move.credit.is_only_move ? kOnlyMove
                                  : kByClassification[std::size_t(move.judgement.classification)];
}

/// Gives its name, or nothing if the tree has that move already.
std::string add_better_line(MoveTree& tree, Node parent, const ReviewedMove& move) {
  const std::vector<Move>& line = move.best().moves;
  if (tree.child_with(parent, line[0]) != kRoot) return "";
  const std::size_t plies = show_line(move.position, line).pv_san.size();
  const Node first = tree.add(parent, line[0]);
  for (Node node = first; const Move next : std::span(line).first(plies).subspan(1))
    node = tree.add(node, next);
  return name_of_plain_variation(tree, move.position, first);
}

void add_evaluation(PgnNotes& notes, const ReviewedMove& move) {
  const Evaluation after = Evaluation(move.played().score, move.mover()).a_ply_later();
  if (after.mate_in() != 0)
    notes.comments.push_back(evaluation_command(after.centipawns(), after.mate_in()));
}

/// Gives the entry that lists it.
std::string add_remark(MoveTree& tree, Node node, const ReviewedMove& move) {
  const std::string variation = move.reason ? add_better_line(tree, tree.parent(node), move) : "";
  PgnNotes& notes = tree.edit_notes(node);
  // A move takes one such sign, and the author's stands.
  const bool is_judged = std::any_of(notes.nags.begin(), notes.nags.end(), judges_move);
  if (!is_judged) notes.nags.push_back(glyph_of(move));
  const std::string grade = capitalized(name_of(move.judgement.classification));
  notes.comments.push_back(move.reason ? grade + ". " + move.reason->why : move.credit.praise);
  return fmt::format("{},{},{}", digest_of(notes.comments.back()),
                     is_judged ? "" : fmt::format("${}", glyph_of(move)), variation);
}

}  // namespace

PgnGame annotated(PgnGame game, const GameReview& review) {
  if (!game.tag("Annotator")) game.tags.push_back({"Annotator", review.engine.name});
  remove_earlier_review(game);
  MoveTree& tree = game.tree;
  const bool evaluates = !review.moves.empty() && !has_evaluations(tree);
  std::vector<std::string> entries;
  if (evaluates) entries.emplace_back(kEvaluations);
  Node node = kRoot;
  for (const ReviewedMove& move : review.moves) {
    node = tree.first_child(node);
    if (evaluates) add_evaluation(tree.edit_notes(node), move);
    if (glyph_of(move) != 0) entries.push_back(add_remark(tree, node, move));
  }
  if (!entries.empty())
    tree.edit_notes(kRoot).comments.push_back(
        fmt::format("[%{} {}]", kCommand, join(entries, " ")));
  return game;
}

}  // namespace rookery
