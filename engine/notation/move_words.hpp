#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rules/position.hpp"

/// Moves said in English, such as "knight takes on f3" and "castle kingside".
namespace rookery {

/// What the words claim about the move.
struct MoveWords {
  std::optional<Role> role;
  std::optional<int> file;
  std::optional<int> rank;
  std::optional<Square> to;
  std::optional<Role> victim;
  std::optional<Role> promotion;
  std::optional<Wing> wing;
  bool captures = false;
  bool castles = false;
  /// The move in notation, where the other words add nothing, as in "I play Nf3, check".
  std::string notation;

  /// Nothing unless every word belongs to the description of one move. `text` has no markup.
  [[nodiscard]] static std::optional<MoveWords> read(std::string_view text);

  [[nodiscard]] bool describes(const Position& position, Move move) const;
};

/// The moves of a line that is given as one text, without its move numbers and its result.
[[nodiscard]] std::vector<std::string> split_moves(std::string_view text);

}  // namespace rookery
