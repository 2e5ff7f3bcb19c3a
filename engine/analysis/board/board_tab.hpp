#pragma once

#include <memory>
#include <string>
#include <vector>

#include "analysis/board/analysis_board.hpp"
#include "analysis/board/game_file.hpp"
#include "play/game/board_view.hpp"
#include "play/game/record.hpp"
#include "tools/call.hpp"

namespace rookery {

/// What a tab's Analysis view has open.
struct BoardTab {
  AnalysisBoard board;
  std::shared_ptr<GameFile> file;
  /// It becomes the open one with its first game, so what is no PGN costs nothing.
  std::shared_ptr<GameFile> incoming_file;
};

/// For an agent: the place, the moves that lead to it and from it, and the whole game as PGN.
struct AnalysisPlace {
  struct Next {
    MoveTree::Node node;
    std::string san;

    ROOKERY_FIELDS(node, san)
  };

  MoveTree::Node node;
  std::string fen;
  Texts line;
  std::vector<Next> next;
  std::string pgn;

  ROOKERY_FIELDS_WITH_EXTRAS("pgn", node, fen, line, next, pgn)
};

struct TreeMove {
  MoveTree::Node node;
  std::string number;
  Color color;
  std::string san;
  std::string marks;
  std::string intro;
  std::string comment;

  ROOKERY_FIELDS(node, number, color, san, marks, intro, comment)
};

/// Moves that follow each other with no variation between them.
struct MoveRun {
  int depth;
  bool starts_variation;
  std::vector<TreeMove> moves;

  ROOKERY_FIELDS(depth, starts_variation, moves)
};

/// For the page: the same, with the tree in reading order and all that a board shows.
struct AnalysisSnapshot {
  /// What an engine is to be told: the moves since the last null move, and where they start.
  struct History {
    std::string fen;
    Variant variant;
    Texts moves;

    ROOKERY_FIELDS(fen, variant, moves)
  };

  Spread<AnalysisPlace> place;
  Dictionary<std::string> tags;
  std::string start_fen;
  Texts main_line;
  std::string origin;
  /// Of its copy in the library.
  IfAny<std::string> game_id;
  bool is_edited;
  bool can_undo;
  MoveTree::Node parent;
  Color turn;
  Spread<BoardMarks> marks;
  Spread<MoveChoices> choices;
  History history;
  std::string comment;
  Texts shapes;
  /// In milliseconds, as the last [%clk] of each side on the way here has it.
  BySide<std::optional<std::int64_t>> clocks;
  std::string introduction;
  std::vector<MoveRun> runs;

  ROOKERY_FIELDS(place, tags, start_fen, main_line, origin, game_id, is_edited, can_undo, parent,
                 turn, marks, choices, history, comment, shapes, clocks, introduction, runs)
};

inline constexpr Event<AnalysisSnapshot> kAnalysisEvent{"analysis"};

/// The first game, with a warning if there are more.
[[nodiscard]] Result<PgnGame> game_to_show(Call& call, std::string_view pgn);
/// Tells the page what is on the tab's board, and returns what its agent is told.
[[nodiscard]] AnalysisPlace show_analysis_board(const Call& call);

}  // namespace rookery
