#pragma once

#include "insight/commentary/finding.hpp"
#include "insight/commentary/sentence.hpp"

namespace rookery::commentary {

/// Moves that follow each other in the text.
struct Variation {
  std::vector<std::string> moves;
  /// What its first move's number, or the words before it, say.
  std::optional<int> number;
  std::optional<Color> side;

  struct Played {
    Finding finding;
    /// Before each move that could be played, and after the last.
    std::vector<Position> positions;
    std::vector<Move> moves;
  };

  /// False if a move is illegal, or is not the capture, check or mate that it is written as.
  [[nodiscard]] Played play_from(const Position& start) const;
};

/// The cursor stays if no move comes next. A square alone is a move only where the words before it
/// make it one.
[[nodiscard]] std::optional<Variation> read_variation(Cursor& cursor);

}  // namespace rookery::commentary
