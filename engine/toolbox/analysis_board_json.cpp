#include "toolbox/analysis_board_json.hpp"

#include "base/json.hpp"
#include "notation/fen.hpp"
#include "notation/glyphs.hpp"
#include "notation/move_writer.hpp"
#include "notation/pgn_commands.hpp"
#include "notation/pgn_writer.hpp"
#include "play/game/chess_view.hpp"
#include "play/game/record.hpp"

namespace rookery {
namespace {

using Node = MoveTree::Node;
constexpr Node kRoot = MoveTree::kRoot;

Json node_json(const MoveTree& tree, Node node, const Position& before) {
  const PgnNotes& notes = tree.notes(node);
  std::string marks;
  for (const int nag : notes.nags) marks += (judges_move(nag) ? "" : " ") + sign_of(nag);
  return {{"node", node},
          {"number", move_number_label(before)},
          {"color", name_of(before.turn())},
          {"san", to_san(before, tree.move(node))},
          {"marks", marks},
          {"intro", read_commands({.comments = notes.leading_comments}).text},
          {"comment", read_commands(notes).text}};
}

/// A run is moves that follow each other with no variation between them. Recursion follows the
/// nesting of variations, which is bounded.
void add_runs(Json& runs, const MoveTree& tree, Position position, Node node, int depth) {
  bool starts_run = true;
  for (bool is_first = depth > 0; node != kRoot; node = tree.first_child(node), is_first = false) {
    if (std::exchange(starts_run, false))
      runs.push_back({{"depth", depth}, {"startsVariation", is_first}, {"moves", Json::array()}});
    runs.back()["moves"].push_back(node_json(tree, node, position));
    for (Node other = is_first ? kRoot : tree.next_sibling(node); other != kRoot;
         other = tree.next_sibling(other)) {
      add_runs(runs, tree, position, other, depth + 1);
      starts_run = true;
    }
    position.advance(tree.move(node));
  }
}

/// What an engine is to be told: the moves since the last null move, and where they start.
Json history_json(const AnalysisBoard& board) {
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
  return {{"fen", to_fen(line.start())},
          {"variant", name_of(variant_of(line.start()))},
          {"moves", line_to_uci(line.start(), line.moves())}};
}

}  // namespace

Json analysis_board_json(const AnalysisBoard& board) {
  const PgnGame& game = board.game();
  const Position position = board.position();
  Json next = Json::array();
  for (Node child = game.tree.first_child(board.cursor()); child != kRoot;
       child = game.tree.next_sibling(child))
    next.push_back({{"node", child}, {"san", to_san(position, game.tree.move(child))}});
  return {{"node", board.cursor()},
          {"fen", to_fen(position)},
          {"line", line_to_san(game.start, board.path())},
          {"next", std::move(next)},
          {"pgn", write_pgn(game)}};
}

Json analysis_snapshot_of(const AnalysisBoard& board) {
  const PgnGame& game = board.game();
  const MoveTree& tree = game.tree;
  const Position position = board.position();
  const Node cursor = board.cursor();
  Json json = analysis_board_json(board);
  json["tags"] = Json::object();
  for (const PgnTag& tag : game.tags) json["tags"].emplace(tag.name, tag.value);
  json["startFen"] = to_fen(game.start);
  json["mainLine"] = line_to_uci(game.start, tree.main_line());
  json["origin"] = board.origin();
  json["isEdited"] = board.is_edited();
  json["canUndo"] = board.can_undo();
  json["parent"] = tree.parent(cursor);
  json["turn"] = name_of(position.turn());
  json["check"] = check_json(position);
  json["lastMove"] =
      cursor != kRoot && tree.move(cursor) ? squares_json(tree.move(cursor)) : Json();
  json["targets"] = targets_json(position);
  json["promoting"] = promoting_json(position);
  json["history"] = history_json(board);
  json["comment"] = read_commands(tree.notes(cursor)).text;
  json["shapes"] = read_commands(tree.notes(cursor)).shapes;
  json["introduction"] = read_commands(tree.notes(kRoot)).text;
  add_runs(json["runs"] = Json::array(), tree, game.start, tree.first_child(kRoot), 0);
  return json;
}

}  // namespace rookery
