#include "analysis/board/analysis_board.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "analysis/archive.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "notation/glyphs.hpp"
#include "notation/move_reader.hpp"
#include "notation/pgn_commands.hpp"
#include "notation/pgn_merge.hpp"
#include "notation/pgn_writer.hpp"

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

/// Makes the main line of `later` that of `tree`, in which all else stays as variations.
void graft_main_line(MoveTree& tree, const MoveTree& later) {
  Node ours = kRoot;
  for (Node theirs = later.first_child(kRoot); theirs != kRoot;
       theirs = later.first_child(theirs)) {
    Node known = tree.child_with(ours, later.move(theirs));
    const bool is_last = later.first_child(theirs) == kRoot;
    if (known == kRoot || (is_last && tree.first_child(known) != kRoot))
      known = tree.add(ours, later.move(theirs));
    tree.put_first(known);
    if (tree.notes(known) == PgnNotes()) tree.edit_notes(known) = later.notes(theirs);
    ours = known;
  }
}

Result<> check_tag(std::string_view name, std::string_view value) {
  const auto is_allowed = [](char c) { return is_letter(c) || is_digit(c) || c == '_'; };
  if (name.empty() || !is_letter(name[0]) || !std::all_of(name.begin(), name.end(), is_allowed))
    return bad_request(
        fmt::format("\"{}\" is no name for a tag: use letters, digits and _.", excerpt(name)));
  if (index_among(to_lower(name), "fen setup variant"))
    return bad_request(
        fmt::format("The tag {} follows from the position. Set up another to change it.", name));
  if (to_lower(name) == "result" && !value.empty() && !index_among(value, "1-0 0-1 1/2-1/2 *"))
    return bad_request("Result is 1-0, 0-1, 1/2-1/2 or *.");
  return {};
}

auto main_line_is_the_persons() {
  return fail("forbidden",
              "Only the person changes the main line of their game. Add moves as a variation.");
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

Result<> AnalysisBoard::edit(Editor editor, const std::function<Result<>()>& steps) {
  State before = now_;
  editor_ = editor;
  has_changed_ = has_loaded_ = false;
  Result<> done = steps().and_then([&] { return check_limits(game().tree); });
  const bool has_other_line =
      has_changed_ && game().tree.main_line() != before.game.tree.main_line();
  if (done && has_other_line && editor == Editor::Agent && now_.main_line == MainLine::PersonsGame)
    done = main_line_is_the_persons();
  if (editor == Editor::Person && (has_other_line || has_loaded_))
    now_.main_line =
        game().tree.first_child(kRoot) != kRoot ? MainLine::PersonsGame : MainLine::Sketch;
  if (!done) {
    now_ = std::move(before);
  } else if (has_changed_) {
    earlier_.push_back(std::move(before));
    if (earlier_.size() > kMostUndos) earlier_.pop_front();
  }
  return done;
}

Result<> AnalysisBoard::undo(Editor editor) {
  if (earlier_.empty()) return conflict("There is nothing to undo.");
  if (editor == Editor::Agent && now_.main_line == MainLine::PersonsGame &&
      game().tree.main_line() != earlier_.back().game.tree.main_line())
    return main_line_is_the_persons();
  now_ = std::move(earlier_.back());
  earlier_.pop_back();
  return {};
}

void AnalysisBoard::show_copy(PgnGame game) {
  const std::vector<Move> moves = path();
  now_.game = std::move(game);
  now_.is_edited = true;
  now_.cursor = kRoot;
  for (const Move move : moves) {
    const Node next = now_.game.tree.child_with(cursor(), move);
    if (next == kRoot) break;
    now_.cursor = next;
  }
}

void AnalysisBoard::add_changes_of(const PgnGame& copy, const PgnGame& base) {
  add_changes(now_.game, base, copy);
  now_.is_edited = true;
  // Otherwise the next undo would delete them from the copy.
  for (State& state : earlier_) {
    if (state.kept == now_.kept) state.kept = std::make_shared<Kept>(Kept{{}, now_.kept->id});
  }
}

void AnalysisBoard::load(PgnGame game) {
  // A game in play is loaded anew with each move, which must not crowd out what can be undone.
  has_changed_ = !is_continued_by(now_.game, game);
  has_loaded_ = true;
  const bool is_game = game.tree.first_child(kRoot) != kRoot && game.was_played();
  now_ = {game, kRoot, pgn_digest(write_pgn(game)), is_game ? MainLine::Game : MainLine::Sketch};
  now_.kept->as_loaded = std::move(game);
}

void AnalysisBoard::load_edited(PgnGame game) {
  load(std::move(game));
  now_.is_edited = true;
}

void AnalysisBoard::load_continuation(PgnGame game) {
  if (!now_.is_edited || game.start != now_.game.start) return load(std::move(game));
  MoveTree tree = std::move(now_.game.tree);
  graft_main_line(tree, game.tree);
  now_.origin = pgn_digest(write_pgn(game));
  now_.cursor = kRoot;
  game.take_over_tags(now_.game);
  now_.game = std::move(game);
  now_.game.tree = std::move(tree);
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

Result<> AnalysisBoard::play(const std::vector<std::string>& moves, bool only_tried) {
  const bool keeps_main_line =
      only_tried || (editor_ == Editor::Agent && now_.main_line != MainLine::Sketch);
  Position reached = position();
  for (const std::string& text : moves) {
    const auto move = read_move(reached, text);
    if (!move) return fail(move.error());
    // A repetition that is new gets a move below, which marks the change.
    if (keeps_main_line && is_at_main_lines_end())
      now_.cursor = now_.game.tree.repetition_of(cursor());
    const Node known = game().tree.child_with(cursor(), *move);
    now_.cursor = known != kRoot ? known : changed_tree().add(cursor(), *move);
    reached.make(*move);
  }
  return {};
}

Result<> AnalysisBoard::comment(std::string_view text) {
  if (text.size() > kLongestComment)
    return bad_request(fmt::format("A comment has at most {} bytes.", kLongestComment));
  replace_words(changed_tree().edit_notes(cursor()), without_controls(std::string(text)));
  return {};
}

Result<> AnalysisBoard::mark(std::string_view sign) {
  return replace_glyph(sign, judges_move);
}

Result<> AnalysisBoard::assess(std::string_view sign) {
  return replace_glyph(sign, judges_position);
}

Result<> AnalysisBoard::draw(const std::vector<std::string>& shapes) {
  for (const std::string& shape : shapes) {
    if (!is_shape(shape))
      return bad_request(fmt::format("\"{}\" is no arrow such as Ge2e4, and no circle such as Rd5.",
                                     excerpt(shape)));
  }
  replace_shapes(changed_tree().edit_notes(cursor()), shapes);
  return {};
}

Result<> AnalysisBoard::set_tag(const std::string& name, std::string_view value) {
  return check_tag(name, value).map([&] {
    PgnGame& game = changed_game();
    if (equals_ignoring_case(name, "Result")) game.result = value = value.empty() ? "*" : value;
    game.set_tag({name, on_one_line(value)});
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

Result<> AnalysisBoard::replace_glyph(std::string_view sign, bool (*is_of_its_kind)(int nag)) {
  return require_move().map([&] {
    std::vector<int>& nags = changed_tree().edit_notes(cursor()).nags;
    std::erase_if(nags, is_of_its_kind);
    if (const auto nag = parse_glyph(sign))
      nags.insert(judges_move(*nag) ? nags.begin() : nags.end(), *nag);
  });
}

bool AnalysisBoard::is_at_main_lines_end() const {
  const MoveTree& tree = game().tree;
  if (cursor() == kRoot || tree.first_child(cursor()) != kRoot) return false;
  Node node = cursor();
  while (node != kRoot && node == tree.first_child(tree.parent(node))) node = tree.parent(node);
  return node == kRoot;
}

PgnGame& AnalysisBoard::changed_game() {
  has_changed_ = now_.is_edited = true;
  return now_.game;
}

std::string pgn_digest(std::string_view pgn) {
  return id_for('g', pgn);
}

}  // namespace rookery
