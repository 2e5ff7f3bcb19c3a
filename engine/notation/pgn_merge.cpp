#include "notation/pgn_merge.hpp"

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "notation/glyphs.hpp"
#include "notation/pgn_commands.hpp"

namespace rookery {
namespace {

void add_words(std::vector<std::string>& comments, const std::vector<std::string>& others) {
  const std::string known = read_commands({.comments = comments}).text;
  const std::string words = read_commands({.comments = others}).lines;
  for (const std::string_view line : split(words, '\n')) {
    if (known.find(on_one_line(trim(line))) == std::string::npos) comments.emplace_back(trim(line));
  }
}

void merge_notes(PgnNotes& notes, const PgnNotes& other) {
  if (notes == PgnNotes()) return void(notes = other);
  const auto has_sign = [&](const auto is_of_kind) {
    return std::any_of(notes.nags.begin(), notes.nags.end(), is_of_kind);
  };
  for (const int nag : other.nags) {
    const bool is_taken = has_sign([nag](int own) { return own == nag; }) ||
                          (judges_move(nag) && has_sign(judges_move)) ||
                          (judges_position(nag) && has_sign(judges_position));
    if (!is_taken) notes.nags.push_back(nag);
  }
  add_words(notes.leading_comments, other.leading_comments);
  add_words(notes.comments, other.comments);
  const PgnCommands ours = read_commands(notes);
  const PgnCommands theirs = read_commands(other);
  if (!ours.clock_ms && theirs.clock_ms) notes.comments.push_back(clock_command(*theirs.clock_ms));
  if (!ours.centipawns && !ours.mate_in && (theirs.centipawns || theirs.mate_in))
    notes.comments.push_back(evaluation_command(theirs.centipawns, theirs.mate_in));
  std::vector<std::string> shapes = ours.shapes;
  for (const std::string& shape : theirs.shapes) {
    if (std::count(shapes.begin(), shapes.end(), shape) == 0) shapes.push_back(shape);
  }
  if (shapes != ours.shapes) replace_shapes(notes, shapes);
}

}  // namespace

void add_notes(PgnGame& game, const PgnGame& other) {
  using Node = MoveTree::Node;
  constexpr Node kRoot = MoveTree::kRoot;
  if (game.start != other.start) return;
  for (const PgnTag& tag : other.tags) {
    if (game.known_tag(tag.name).empty() && !other.known_tag(tag.name).empty() &&
        !equals_ignoring_case(tag.name, "Result"))
      game.set_tag(tag);
  }
  MoveTree& tree = game.tree;
  Node last = kRoot;
  while (game.was_played() && tree.first_child(last) != kRoot) last = tree.first_child(last);
  for (std::vector<std::pair<Node, Node>> open = {{kRoot, kRoot}}; !open.empty();) {
    auto [ours, theirs] = open.back();
    open.pop_back();
    if (const PgnNotes& notes = other.tree.notes(theirs); notes != tree.notes(ours))
      merge_notes(tree.edit_notes(ours), notes);
    Node next = other.tree.first_child(theirs);
    if (next != kRoot && ours == last && last != kRoot) ours = tree.repetition_of(last);
    // A move may be there twice, as when a variation repeats a game's last move.
    std::set<Node> matched;
    for (; next != kRoot; next = other.tree.next_sibling(next)) {
      const Move move = other.tree.move(next);
      Node match = tree.first_child(ours);
      while (match != kRoot && (tree.move(match) != move || matched.count(match) > 0))
        match = tree.next_sibling(match);
      if (match == kRoot) match = tree.add(ours, move);
      matched.insert(match);
      open.emplace_back(match, next);
    }
  }
}

}  // namespace rookery
