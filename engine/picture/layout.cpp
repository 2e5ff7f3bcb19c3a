#include "picture/layout.hpp"

#include "notation/letters.hpp"

namespace rookery {
namespace {

struct Shades {
  Rgb light;
  Rgb dark;
};
constexpr Shades kPlain{0xf0d9b5, 0xb58863};
constexpr Shades kMoved{0xcdd26a, 0xaaa23a};
constexpr Shades kChecked{0xf08070, 0xd9604c};

Rgb color_of(const Scene& scene, Square square) {
  const Position& position = scene.position;
  const Move move = scene.last_move;
  Shades shades = kPlain;
  if (move && (square == move.from() || square == shown_target(move))) shades = kMoved;
  if (position.in_check() && square == position.king(position.turn())) shades = kChecked;
  return (square.file() + square.rank()) % 2 == 0 ? shades.dark : shades.light;
}

}  // namespace

Layout::Layout(const Scene& scene, int size)
    : square(size * 9 / 80), margin((size - 8 * square) / 2) {
  const auto file_at = [&](int column) { return scene.bottom == White ? column : 7 - column; };
  const auto rank_at = [&](int row) { return scene.bottom == White ? 7 - row : row; };
  for (int row = 0; row < 8; ++row) {
    for (int column = 0; column < 8; ++column) {
      const Square shown = Square::at(file_at(column), rank_at(row));
      const Piece piece = scene.position.at(shown);
      tiles.push_back({margin + column * square, margin + row * square, color_of(scene, shown),
                       piece ? letter_of(piece) : '\0'});
    }
  }
  for (int line = 0; line < 8; ++line) {
    const int along = margin + line * square + (square - margin) / 2;
    for (const int edge : {0, margin + 8 * square}) {
      labels.push_back({along, edge, file_letter(file_at(line))});
      labels.push_back({edge, along, rank_digit(rank_at(line))});
    }
  }
}

}  // namespace rookery
