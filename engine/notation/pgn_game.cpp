#include "notation/pgn_game.hpp"

#include "base/text.hpp"

namespace rookery {

MoveTree::MoveTree() {
  constexpr std::size_t kUsualPlies = 128;
  links_.reserve(kUsualPlies);
  links_.emplace_back();
}

MoveTree::Node MoveTree::add(Node parent, Move move) {
  const auto node = Node(links_.size());
  links_.push_back({.move = move, .parent = parent});
  Links& above = links_[parent];
  (above.last_child == kRoot ? above.first_child : links_[above.last_child].next_sibling) = node;
  above.last_child = node;
  return node;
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

std::optional<std::string_view> PgnGame::tag(std::string_view name) const {
  for (const PgnTag& tag : tags) {
    if (equals_ignoring_case(tag.name, name)) return tag.value;
  }
  return std::nullopt;
}

Position PgnGame::final_position() const {
  Position position = start;
  for (const Move move : tree.main_line()) position.advance(move);
  return position;
}

}  // namespace rookery
