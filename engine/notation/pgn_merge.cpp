#include "notation/pgn_merge.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "notation/glyphs.hpp"
#include "notation/pgn_commands.hpp"

namespace rookery {
namespace {

using Node = MoveTree::Node;
constexpr Node kRoot = MoveTree::kRoot;

/// The child of `parent` in `other` that has the move of `node`, or the root. Siblings may share a
/// move, as when a variation repeats a game's last, and then go by their order.
Node counterpart(const MoveTree& tree, Node node, const MoveTree& other, Node parent) {
  const Move move = tree.move(node);
  int earlier = 0;
  for (Node own = tree.first_child(tree.parent(node)); own != node; own = tree.next_sibling(own))
    earlier += int(tree.move(own) == move);
  Node match = other.first_child(parent);
  while (match != kRoot && (other.move(match) != move || earlier-- > 0))
    match = other.next_sibling(match);
  return match;
}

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

std::vector<std::string> lines_of(const PgnNotes& notes) {
  const std::string words = read_commands({.comments = notes.comments}).lines;
  std::vector<std::string> lines;
  for (const std::string_view line : split(words, '\n')) lines.emplace_back(trim(line));
  return lines;
}

/// Takes from `tree` the lines of comment that were in `base` and are not in `edited`.
void drop_replaced_words(MoveTree& tree, const MoveTree& base, const MoveTree& edited) {
  const auto has = [](const std::vector<std::string>& lines, const std::string& line) {
    return std::count(lines.begin(), lines.end(), line) > 0;
  };
  for (std::vector<std::array<Node, 3>> open = {{kRoot, kRoot, kRoot}}; !open.empty();) {
    const auto [ours, in_base, in_edited] = open.back();
    open.pop_back();
    if (base.notes(in_base) != edited.notes(in_edited)) {
      const auto before = lines_of(base.notes(in_base));
      const auto after = lines_of(edited.notes(in_edited));
      std::vector<std::string> lines = lines_of(tree.notes(ours));
      const auto is_replaced = [&](const std::string& line) {
        return has(before, line) && !has(after, line);
      };
      if (std::erase_if(lines, is_replaced) > 0)
        replace_words(tree.edit_notes(ours), join(lines, "\n"));
    }
    for (Node next = tree.first_child(ours); next != kRoot; next = tree.next_sibling(next)) {
      const std::array same = {next, counterpart(tree, next, base, in_base),
                               counterpart(tree, next, edited, in_edited)};
      if (same[1] != kRoot && same[2] != kRoot) open.push_back(same);
    }
  }
}

}  // namespace

void add_changes(PgnGame& game, const PgnGame& base, PgnGame other) {
  const MoveTree own = game.tree;
  drop_replaced_words(game.tree, base.tree, other.tree);
  drop_replaced_words(other.tree, base.tree, own);
  add_notes(game, other);
}

void add_notes(PgnGame& game, const PgnGame& other) {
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
    for (; next != kRoot; next = other.tree.next_sibling(next)) {
      const Node match = counterpart(other.tree, next, tree, ours);
      open.emplace_back(match == kRoot ? tree.add(ours, other.tree.move(next)) : match, next);
    }
  }
}

}  // namespace rookery
