#pragma once

#include <optional>
#include <string>
#include <vector>

#include "review/line_views.hpp"

/// What a board says of itself to programs and pages.
namespace rookery {

/// A colour as the page's tools spell it.
enum class ColorLetter : std::uint8_t { W, B };
constexpr std::array<std::string_view, 2> names_of(ColorLetter /*tag*/) {
  return {"w", "b"};
}

struct BoardMarks {
  /// The checked king's square.
  std::optional<std::string> check;
  /// Its origin and target.
  std::optional<Texts> last_move;

  ROOKERY_FIELDS(check, last_move)
};

struct BoardStatus {
  Spread<BoardMarks> marks;
  Texts legal_moves;
  IfAny<Texts> grid;

  ROOKERY_FIELDS(marks, legal_moves, grid)
};

/// What a page shows of one position.
struct Frame {
  std::string fen;
  IfAny<std::string> check;
  /// Role letters, by the side that took them.
  IfAny<BySide<Texts>> captured;
  /// In pawns, White positive.
  IfAny<int> material;
  /// In Connect Four, the cells of a winner's line.
  IfAny<Texts> fours;

  ROOKERY_FIELDS(fen, check, captured, material, fours)
};

/// How a page shows a move, and the position after it.
struct MoveFrame {
  int number;
  std::string from;
  std::string to;
  std::string words;
  IfAny<bool> capture;
  Spread<Frame> after;

  ROOKERY_FIELDS(number, from, to, words, capture, after)
};

/// What a page needs to take a move without knowing the rules.
struct MoveChoices {
  /// By origin, the squares that a piece may be dropped on.
  Dictionary<Texts> targets;
  /// Origin and target, such as "e7e8", of each move that promotes.
  Texts promoting;

  ROOKERY_FIELDS(targets, promoting)
};

struct BoardFrames {
  Frame start;
  std::vector<MoveFrame> moves;
  MoveChoices choices;
  /// The targets of the side that is not to move.
  Dictionary<Texts> premoves;
};

struct ChessFacts {
  bool is_check;
  bool is_checkmate;
  bool is_stalemate;
  Texts captured_by_white;
  Texts captured_by_black;
  int material_advantage;

  ROOKERY_FIELDS(is_check, is_checkmate, is_stalemate, captured_by_white, captured_by_black,
                 material_advantage)
};

/// The board's part of what the page's agent is told.
struct BoardFacts {
  Spread<std::optional<ChessFacts>> chess;
  IfAny<Texts> grid;

  ROOKERY_FIELDS(chess, grid)
};

}  // namespace rookery
