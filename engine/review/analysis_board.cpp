#include "review/analysis_board.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "notation/glyphs.hpp"
#include "notation/move_reader.hpp"
#include "notation/pgn_commands.hpp"

namespace rookery {
namespace {

using Node = MoveTree::Node;
constexpr Node kRoot = MoveTree::kRoot;

constexpr std::size_t kMostUndos = 50;

/// Whatever the board holds has to be read back from its PGN.
Result<> check_limits(const MoveTree& tree) {
  struct Place {
    Node node;
    std::size_t plies;
    std::size_t nesting;
  };
  for (std::vector<Place> open = {{kRoot, 0, 0}}; !open.empty();) {
    const Place place = open.back();
    open.pop_back();
    if (place.plies > limits::kGamePlies)
      return bad_request(fmt::format("A game has at most {} plies.", limits::kGamePlies));
    if (place.nesting > limits::kVariationDepth)
      return bad_request(fmt::format("Variations nest at most {} deep.", limits::kVariationDepth));
    const Node first = tree.first_child(place.node);
    for (Node child = first; child != kRoot; child = tree.next_sibling(child))
      open.push_back({child, place.plies + 1, place.nesting + std::size_t(child != first)});
  }
  return {};
}

/// Whether `later` holds all the moves and notes of `game`, which has no variations.
bool is_continued_by(const PgnGame& game, const PgnGame& later) {
  const bool is_blank = game.start == Position() && game.tree.first_child(kRoot) == kRoot;
  if (!is_blank && game.start != later.start) return false;
  for (Node ours = kRoot, theirs = kRoot; game.tree.notes(ours) == later.tree.notes(theirs);) {
    ours = game.tree.first_child(ours);
    theirs = later.tree.first_child(theirs);
    if (ours == kRoot) return true;
    if (theirs == kRoot || game.tree.next_sibling(ours) != kRoot ||
        game.tree.move(ours) != later.tree.move(theirs))
      break;
  }
  return false;
}

}  // namespace

std::vector<Move> AnalysisBoard::path() const {
  std::vector<Move> moves;
  for (Node node = cursor(); node != kRoot; node = game().tree.parent(node))
    moves.push_back(game().tree.move(node));
  std::reverse(moves.begin(), moves.end());
  return moves;
}

Position AnalysisBoard::position() const {
  Position reached = game().start;
  for (const Move move : path()) reached.advance(move);
  return reached;
}

Result<> AnalysisBoard::edit(const std::function<Result<>()>& steps) {
  State before = now_;
  has_changed_ = false;
  Result<> done = steps().and_then([&] { return check_limits(game().tree); });
  if (!done) {
    now_ = std::move(before);
  } else if (has_changed_) {
    earlier_.push_back(std::move(before));
    if (earlier_.size() > kMostUndos) earlier_.pop_front();
  }
  return done;
}

Result<> AnalysisBoard::undo() {
  if (earlier_.empty()) return conflict("There is nothing to undo.");
  now_ = std::move(earlier_.back());
  earlier_.pop_back();
  return {};
}

void AnalysisBoard::load(PgnGame game) {
  // A game in play is loaded anew with each move, which must not crowd out what can be undone.
  has_changed_ = !is_continued_by(now_.game, game);
  now_ = {std::move(game)};
}

Result<> AnalysisBoard::go_to(Node node) {
  if (!game().tree.has(node)) return bad_request(fmt::format("There is no node {}.", node));
  now_.cursor = node;
  return {};
}

void AnalysisBoard::go_to_ply(int ply) {
  now_.cursor = kRoot;
  for (; ply > 0 && game().tree.first_child(cursor()) != kRoot; --ply)
    now_.cursor = game().tree.first_child(cursor());
}

Result<> AnalysisBoard::play(const std::vector<std::string>& moves) {
  Position reached = position();
  for (const std::string& text : moves) {
    const auto move = read_move(reached, text);
    if (!move) return fail(move.error());
    const Node known = game().tree.child_with(cursor(), *move);
    now_.cursor = known != kRoot ? known : changed_tree().add(cursor(), *move);
    reached.make(*move);
  }
  return {};
}

void AnalysisBoard::comment(std::string_view text) {
  replace_words(changed_tree().edit_notes(cursor()), on_one_line(text));
}

Result<> AnalysisBoard::mark(std::string_view sign) {
  return require_move().map([&] {
    std::vector<int>& nags = changed_tree().edit_notes(cursor()).nags;
    std::erase_if(nags, judges_move);
    if (const auto nag = parse_glyph(sign)) nags.insert(nags.begin(), *nag);
  });
}

Result<> AnalysisBoard::promote() {
  return require_move().map([&] {
    for (Node node = cursor(); node != kRoot; node = game().tree.parent(node))
      changed_tree().put_first(node);
  });
}

Result<> AnalysisBoard::remove() {
  return require_move().map(
      [&] { changed_tree().cut(std::exchange(now_.cursor, game().tree.parent(cursor()))); });
}

Result<> AnalysisBoard::require_move() const {
  if (cursor() == kRoot) return conflict("This needs a move, and the board is at the start.");
  return {};
}

MoveTree& AnalysisBoard::changed_tree() {
  has_changed_ = true;
  return now_.game.tree;
}

}  // namespace rookery
