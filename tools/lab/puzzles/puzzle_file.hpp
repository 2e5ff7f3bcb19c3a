#pragma once

#include <string>
#include <vector>

#include "host/files.hpp"
#include "rules/line.hpp"

namespace rookery::lab {

struct Puzzle {
  std::string id;
  /// Ends with the opponent's error.
  Line start;
  std::vector<Move> solution;
  int rating = 0;
  std::string themes;
};

inline constexpr std::string_view kPuzzleHeader = "PuzzleId,FEN,Moves,Rating,Themes\n";

/// Reads Lichess's CSV, which quotes nothing. Columns are found by their names.
[[nodiscard]] Result<std::vector<Puzzle>> read_puzzles(const Path& path);
[[nodiscard]] std::string row_of(const Puzzle& puzzle);

}  // namespace rookery::lab
