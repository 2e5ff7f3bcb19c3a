#pragma once

#include <string_view>

/// The drawings that the build takes from packaged art and fonts; tools/embed/art.ts writes them.
namespace rookery::art {

/// The side of the square that a piece's SVG is drawn in.
inline constexpr int kPieceBox = 40;

/// Connect Four's red and yellow discs, and an empty cell.
inline constexpr std::string_view kDiscs = "xo";
inline constexpr char kHole = '.';

/// Chess pieces go by their FEN letters.
[[nodiscard]] std::string_view piece_svg(char letter);
[[nodiscard]] std::string_view piece_png(char letter);
/// A file's letter or a rank's digit, centred in a square.
[[nodiscard]] std::string_view label_png(char label);

}  // namespace rookery::art
