#include "notation/pgn_game.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"

namespace rookery {

MoveTree::MoveTree() : links_(1) {}

MoveTree::Node MoveTree::add(Node parent, Move move) {
  const auto node = Node(links_.size());
  links_.push_back({.move = move, .parent = parent});
  Links& above = links_[parent];
  (above.last_child == kRoot ? above.first_child : links_[above.last_child].next_sibling) = node;
  above.last_child = node;
  return node;
}

MoveTree::Node MoveTree::repetition_of(Node node) {
  for (Node other = next_sibling(node); other != kRoot; other = next_sibling(other)) {
    if (move(other) == move(node)) return other;
  }
  return add(parent(node), move(node));
}

void MoveTree::cut(Node node) {
  Links& above = links_[parent(node)];
  Node before = kRoot;
  for (Node child = above.first_child; child != node; child = next_sibling(child)) before = child;
  (before == kRoot ? above.first_child : links_[before].next_sibling) = next_sibling(node);
  if (above.last_child == node) above.last_child = before;
  if (before == kRoot && above.first_child != kRoot) end_variation(above.first_child);
}

void MoveTree::put_first(Node node) {
  Links& above = links_[parent(node)];
  if (above.first_child == node) return;
  cut(node);
  links_[node].next_sibling = std::exchange(above.first_child, node);
  end_variation(node);
}

// Outside a variation, a comment before a move belongs to the move before it.
void MoveTree::end_variation(Node node) {
  for (std::string& comment : std::exchange(edit_notes(node).leading_comments, {}))
    edit_notes(parent(node)).comments.push_back(std::move(comment));
}

bool MoveTree::has(Node node) const {
  if (node >= links_.size()) return false;
  for (; node != kRoot; node = parent(node)) {
    Node child = first_child(parent(node));
    while (child != kRoot && child != node) child = next_sibling(child);
    if (child == kRoot) return false;
  }
  return true;
}

MoveTree::Node MoveTree::child_with(Node parent, Move move) const {
  Node child = first_child(parent);
  while (child != kRoot && links_[child].move != move) child = next_sibling(child);
  return child;
}

const PgnNotes& MoveTree::notes(Node node) const {
  static const PgnNotes kNone;
  return links_[node].notes < 0 ? kNone : notes_[links_[node].notes];
}

PgnNotes& MoveTree::edit_notes(Node node) {
  if (links_[node].notes < 0) {
    links_[node].notes = std::int32_t(notes_.size());
    notes_.emplace_back();
  }
  return notes_[links_[node].notes];
}

std::vector<Move> MoveTree::main_line() const {
  std::vector<Move> moves;
  moves.reserve(links_.size());
  for (Node node = first_child(kRoot); node != kRoot; node = first_child(node)) {
    moves.push_back(move(node));
  }
  return moves;
}

std::optional<CastlingRules> rules_of_variant(std::string_view variant) {
  std::string name = to_lower(variant);
  std::erase_if(name, [](char c) { return !is_lower(c) && !is_digit(c); });
  const auto is_one_of = [&](std::initializer_list<std::string_view> names) {
    return std::find(names.begin(), names.end(), name) != names.end();
  };
  if (is_one_of({"", "standard", "chess", "normal", "regular", "classical", "fromposition", "odds",
                 "oddschess"})) {
    return CastlingRules::Detect;
  }
  if (is_one_of({"chess960", "960", "frc", "fischerandom", "fischerrandom", "fischerrandomchess",
                 "freestyle", "freestylechess"})) {
    return CastlingRules::Chess960;
  }
  return std::nullopt;
}

std::string describe(const PgnError& error) {
  return "Line " + std::to_string(error.line) + ": " + error.message;
}

PgnGame PgnGame::from_line(const Line& line) {
  PgnGame game{.start = line.start()};
  MoveTree::Node node = MoveTree::kRoot;
  for (const Move move : line.moves()) node = game.tree.add(node, move);
  return game;
}

std::optional<std::string_view> PgnGame::tag(std::string_view name) const {
  for (const PgnTag& tag : tags) {
    if (equals_ignoring_case(tag.name, name)) return tag.value;
  }
  return std::nullopt;
}

std::string_view PgnGame::known_tag(std::string_view name) const {
  const std::string_view value = trim(tag(name).value_or(""));
  return value.starts_with('?') || value == "-" ? "" : value;
}

std::string_view PgnGame::chapter() const {
  if (const std::string_view name = known_tag("ChapterName"); !name.empty()) return name;
  if (!known_tag("White").empty() || !known_tag("Black").empty()) return "";
  const std::string_view event = known_tag("Event");
  const std::size_t colon = event.rfind(": ");
  return colon == std::string_view::npos ? event : event.substr(colon + 2);
}

void PgnGame::set_tag(PgnTag given) {
  const auto is_it = [&](const PgnTag& own) { return equals_ignoring_case(own.name, given.name); };
  if (given.value.empty()) return void(std::erase_if(tags, is_it));
  const auto known = std::find_if(tags.begin(), tags.end(), is_it);
  if (known == tags.end()) return tags.push_back(std::move(given));
  known->value = std::move(given.value);
}

void PgnGame::take_over_tags(const PgnGame& earlier) {
  for (const PgnTag& given : earlier.tags) {
    if (!index_among(given.name, "Result Termination ECO Opening")) set_tag(given);
  }
}

std::vector<Move> PgnGame::moves_played() const {
  std::vector<Move> moves = tree.main_line();
  moves.erase(std::find(moves.begin(), moves.end(), Move{}), moves.end());
  return moves;
}

Position PgnGame::final_position() const {
  Position position = start;
  for (const Move move : tree.main_line()) position.advance(move);
  return position;
}

}  // namespace rookery
