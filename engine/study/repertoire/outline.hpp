#pragma once

#include "study/repertoire/checking.hpp"

/// A repertoire laid out for reading: as a tree, and as PGN.
namespace rookery {

/// Moves that follow each other with no choice between them.
struct TreeRow {
  /// How many choices lie before it.
  int depth = 0;
  /// Only if the way does not begin at the standard start.
  IfAny<std::string> fen;
  /// The way to the row's first move.
  Texts before;
  Texts moves;
  /// Whether it ends in a position that another row goes on from.
  bool transposes = false;
  /// If its one move is a gap, the percentage of opponents who play it.
  IfAny<int> gap;

  ROOKERY_FIELDS(depth, fen, before, moves, transposes, gap)
};

struct RepertoireTree {
  /// Each is followed by the deeper rows that go on from it.
  std::vector<TreeRow> rows;
  /// Whether there was room for all of them.
  bool is_whole = true;

  ROOKERY_FIELDS(rows, is_whole)
};

[[nodiscard]] RepertoireTree tree_of(const std::vector<PreparedMove>& moves,
                                     const RepertoirePart& part, const Opponents& opponents);

/// A game for each chapter, which an import reads back as the same repertoire.
[[nodiscard]] std::string pgn_of(const std::vector<PreparedMove>& moves, std::optional<Color> side,
                                 const std::string& chapter);

}  // namespace rookery
