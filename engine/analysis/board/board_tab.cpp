#include "analysis/board/board_tab.hpp"

#include <fmt/format.h>

#include "notation/fen.hpp"
#include "notation/glyphs.hpp"
#include "notation/move_writer.hpp"
#include "notation/pgn_commands.hpp"
#include "notation/pgn_writer.hpp"
#include "play/game/chess_view.hpp"
#include "play/open_game.hpp"
#include "review/review_views.hpp"

namespace rookery {
namespace {

TreeMove tree_move(const MoveTree& tree, MoveTree::Node node, const Position& before) {
  const PgnNotes& notes = tree.notes(node);
  std::string marks;
  for (const int nag : notes.nags) marks += (judges_move(nag) ? "" : " ") + sign_of(nag);
  return {node,
          move_number_label(before),
          before.turn(),
          to_san(before, tree.move(node)),
          marks,
          read_commands({.comments = notes.leading_comments}).lines,
          read_commands(notes).lines};
}

/// Recursion follows the nesting of variations, which is bounded.
void add_runs(std::vector<MoveRun>& runs, const MoveTree& tree, Position position,
              MoveTree::Node node, int depth) {
  bool starts_run = true;
  for (bool is_first = depth > 0; node != MoveTree::kRoot;
       node = tree.first_child(node), is_first = false) {
    if (std::exchange(starts_run, false)) runs.push_back({depth, is_first});
    runs.back().moves.push_back(tree_move(tree, node, position));
    for (MoveTree::Node other = is_first ? MoveTree::kRoot : tree.next_sibling(node);
         other != MoveTree::kRoot; other = tree.next_sibling(other)) {
      add_runs(runs, tree, position, other, depth + 1);
      starts_run = true;
    }
    position.advance(tree.move(node));
  }
}

BySide<std::optional<std::int64_t>> clocks_at(const PgnGame& game, MoveTree::Node node,
                                              Color turn) {
  BySide<std::optional<std::int64_t>> clocks;
  for (Color mover = ~turn; node != MoveTree::kRoot;
       node = game.tree.parent(node), mover = ~mover) {
    if (!clocks[mover]) clocks[mover] = read_commands(game.tree.notes(node)).clock_ms;
  }
  const std::string_view control = game.tag("TimeControl").value_or("");
  const auto seconds = parse_integer<int>(control.substr(0, control.find('+')));
  const bool has_clocks =
      read_commands(game.tree.notes(game.tree.first_child(MoveTree::kRoot))).clock_ms.has_value();
  for (const Color side : kColors) {
    if (!clocks[side] && seconds && has_clocks) clocks[side] = std::int64_t{1000} * *seconds;
  }
  return clocks;
}

AnalysisSnapshot::History history_of(const AnalysisBoard& board) {
  Line line(board.game().start);
  for (const Move move : board.path()) {
    if (move) {
      line.play(move);
      continue;
    }
    Position passed = line.position();
    passed.pass();
    line = Line(passed);
  }
  return {to_exact_fen(line.start()), variant_of(line.start()),
          line_to_uci(line.start(), line.moves())};
}

/// X-FEN, unless that would be read back as standard chess and lose Chess960 castling rights.
std::string fen_to_pass_on(const Position& position) {
  const std::string fen = to_fen(position);
  const Result<ParsedFen> read = parse_fen(fen);
  return read && to_fen(read->position) == fen ? fen : to_exact_fen(position);
}

}  // namespace

Result<PgnGame> game_to_show(Call& call, std::string_view pgn) {
  std::optional<PgnGame> first;
  std::size_t games = 0;
  const Result<> read = read_pgn_document(pgn, [&](PgnGame game) {
    if (++games == 1) first = std::move(game);
  });
  if (!read) return fail(read.error());
  if (!first) return bad_request(std::string(kNoGameFound));
  if (first->error) return bad_request(describe(*first->error));
  if (games > 1) call.warn(fmt::format("Only the first of {} games was loaded.", games));
  call.warn_all(first->warnings);
  return std::move(*first);
}

AnalysisPlace show_analysis_board(const Call& call) {
  const AnalysisBoard& board = call.tab->state<BoardTab>().board;
  const PgnGame& game = board.game();
  const MoveTree& tree = game.tree;
  const Position position = board.position();
  const MoveTree::Node cursor = board.cursor();
  OpenGame::of(*call.tab).has_rival_subject = tree.first_child(MoveTree::kRoot) != MoveTree::kRoot;

  AnalysisPlace place{
      cursor, fen_to_pass_on(position), line_to_san(game.start, board.path()), {}, write_pgn(game)};
  for (MoveTree::Node child = tree.first_child(cursor); child != MoveTree::kRoot;
       child = tree.next_sibling(child))
    place.next.push_back({child, to_san(position, tree.move(child))});
  const PgnCommands said = read_commands(tree.notes(cursor));
  AnalysisSnapshot snapshot{
      .place = place,
      .tags = tags_by_name(game),
      .start_fen = to_fen(game.start),
      .main_line = line_to_uci(game.start, tree.main_line()),
      .origin = board.origin(),
      .game_id = board.kept()->id,
      .is_edited = board.is_edited(),
      .can_undo = board.can_undo(),
      .parent = tree.parent(cursor),
      .turn = position.turn(),
      .marks = marks_of(position, cursor != MoveTree::kRoot ? tree.move(cursor) : Move{}),
      .choices = choices_in(position),
      .history = history_of(board),
      .comment = said.lines,
      .shapes = said.shapes,
      .clocks = clocks_at(game, cursor, position.turn()),
      .introduction = read_commands(tree.notes(MoveTree::kRoot)).lines};
  add_runs(snapshot.runs, tree, game.start, tree.first_child(MoveTree::kRoot), 0);
  call.tab->publish(kAnalysisEvent, snapshot);
  return place;
}

}  // namespace rookery
