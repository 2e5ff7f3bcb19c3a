#include "insight/opening_book.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "notation/move_reader.hpp"

namespace rookery {

const OpeningBook::Entry* OpeningBook::at(const Position& position) const {
  const Node* node = node_of(position);
  return node != nullptr && node->entry >= 0 ? &entries_[std::size_t(node->entry)] : nullptr;
}

const OpeningBook::Entry* OpeningBook::along(Position position, std::span<const Move> moves) const {
  const Entry* last = at(position);
  for (const Move move : moves) {
    position.advance(move);
    if (const Entry* entry = at(position)) last = entry;
  }
  return last;
}

std::vector<OpeningBook::Continuation> OpeningBook::continuations(const Position& position) const {
  const Node* node = node_of(position);
  return node != nullptr ? node->continuations : std::vector<Continuation>();
}

int OpeningBook::lines_through(const Position& position) const {
  int lines = int(at(position) != nullptr);
  for (const Continuation& next : continuations(position)) lines += next.lines;
  return lines;
}

const std::vector<OpeningBook::Entry>& OpeningBook::entries() const {
  read_list();
  return entries_;
}

std::size_t OpeningBook::positions() const {
  read_list();
  return nodes_.size();
}

std::string_view OpeningBook::credit() const {
  return list_.starts_with('#') ? trim(list_.substr(1, list_.find('\n') - 1)) : "";
}

void OpeningBook::label(PgnGame& game) const {
  const Entry* entry = along(game.start, game.tree.main_line());
  if (entry == nullptr) return;
  std::erase_if(game.tags, [](const PgnTag& tag) {
    return (tag.name == "ECO" || tag.name == "Opening") && (tag.value.empty() || tag.value == "?");
  });
  if (game.tag("Opening")) return;
  if (!game.tag("ECO")) game.tags.push_back({"ECO", std::string(entry->eco)});
  game.tags.push_back({"Opening", std::string(entry->name)});
}

void OpeningBook::read_list() const {
  if (!entries_.empty()) return;
  for (const std::string_view row : split(list_, '\n')) {
    const std::vector<std::string_view> cells = split(row, '\t');
    if (cells.size() != 3) continue;
    Position position;
    bool is_legal = true;
    for (const std::string_view word : split_words(cells[2])) {
      const auto move = parse_move(position, word);
      is_legal = move.has_value();
      if (!is_legal) break;
      std::vector<Continuation>& known = nodes_[position.key()].continuations;
      auto found = std::find_if(known.begin(), known.end(),
                                [&](const Continuation& next) { return next.move == *move; });
      if (found == known.end()) found = known.insert(found, {*move, 0});
      ++found->lines;
      position.make(*move);
    }
    if (!is_legal) continue;
    nodes_[position.key()].entry = int(entries_.size());
    entries_.push_back({cells[0], cells[1], cells[2]});
  }
}

const OpeningBook::Node* OpeningBook::node_of(const Position& position) const {
  read_list();
  const auto found = nodes_.find(position.key());
  return found != nodes_.end() ? &found->second : nullptr;
}

}  // namespace rookery
