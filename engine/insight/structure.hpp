#pragma once

#include "rules/position.hpp"

/// The lasting features of a position, which strategy is about.
namespace rookery {

struct PawnStructure {
  SquareSet isolated;
  /// All pawns on a file that has several.
  SquareSet doubled;
  /// No pawn of either side stands in the way, and none of the enemy's can take it on its way.
  SquareSet passed;
  /// Its neighbours have all gone past it, and an enemy pawn guards the square ahead.
  SquareSet backward;
  int islands = 0;
};

[[nodiscard]] PawnStructure pawn_structure(const Position& position, Color color);

/// Each as its square on the first rank.
[[nodiscard]] SquareSet open_files(const Position& position);
/// Those with pawns of the other side only.
[[nodiscard]] SquareSet half_open_files(const Position& position, Color color);

/// Whether the pawns fit a pattern such as "d4 -c -e / -d": White's, and then Black's. A square has
/// such a pawn, and a file after "-" has none.
[[nodiscard]] bool has_pawns(const Position& position, std::string_view pattern);

struct KingSafety {
  /// Its own pawns up to two ranks ahead, on its file and those beside.
  SquareSet shield;
  /// Which of those three files have no pawn of its own, as squares on the first rank.
  SquareSet exposed_files;
  /// The enemy pieces that attack it or a square next to it.
  SquareSet attackers;
};

[[nodiscard]] KingSafety king_safety(const Position& position, Color color);

}  // namespace rookery
