#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "notation/pgn_game.hpp"

namespace rookery {

/// What the [%…] commands in a move's comments say.
struct PgnCommands {
  std::optional<std::int64_t> clock_ms;
  /// From White's side; at most one of the two is set.
  std::optional<int> centipawns;
  std::optional<int> mate_in;
  /// A colour's initial and the squares: "Ge2e4" is a green arrow, "Rh5" a red circle.
  std::vector<std::string> shapes;
  /// The comments, without the commands read above or a review's own.
  std::string text;
  /// The same, with its line breaks.
  std::string lines;
};

[[nodiscard]] PgnCommands read_commands(const PgnNotes& notes);

/// Puts `words` in place of all that the comments say, and keeps their commands.
void replace_words(PgnNotes& notes, std::string_view words);

/// Takes every command of that name out of the comments, and gives the value of the last.
std::string take_command(PgnNotes& notes, std::string_view name);

/// Puts these in place of the arrows and circles.
void replace_shapes(PgnNotes& notes, const std::vector<std::string>& shapes);
[[nodiscard]] bool is_shape(std::string_view text);

/// Such as "[%eval -1.25]" or "[%eval #3]".
[[nodiscard]] std::string evaluation_command(std::optional<int> centipawns,
                                             std::optional<int> mate_in);

/// Such as "[%clk 0:04:58.3]".
[[nodiscard]] std::string clock_command(std::int64_t milliseconds);

}  // namespace rookery
