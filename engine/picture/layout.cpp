#include "picture/layout.hpp"

#include "connect4/notation.hpp"
#include "notation/fen.hpp"
#include "notation/letters.hpp"
#include "picture/art.hpp"

namespace rookery {
namespace {

struct Shades {
  Rgb light;
  Rgb dark;
};
constexpr Shades kPlain{0xf0d9b5, 0xb58863};
constexpr Shades kMoved{0xcdd26a, 0xaaa23a};
constexpr Shades kChecked{0xf08070, 0xd9604c};

Rgb color_of(const ChessScene& scene, Square square) {
  const Position& position = scene.position;
  const Move move = scene.last_move;
  Shades shades = kPlain;
  if (move && (square == move.from() || square == shown_target(move))) shades = kMoved;
  if (position.in_check() && square == position.king(position.turn())) shades = kChecked;
  return (square.file() + square.rank()) % 2 == 0 ? shades.dark : shades.light;
}

Layout lay_out(const ChessScene& scene, int size) {
  const int square = size * 9 / 80;
  const int margin = (size - 8 * square) / 2;
  Layout layout{to_fen(scene.position), square, margin};
  const auto file_at = [&](int column) { return scene.bottom == White ? column : 7 - column; };
  const auto rank_at = [&](int row) { return scene.bottom == White ? 7 - row : row; };
  for (int row = 0; row < 8; ++row) {
    for (int column = 0; column < 8; ++column) {
      const Square shown = Square::at(file_at(column), rank_at(row));
      const Piece piece = scene.position.at(shown);
      layout.tiles.push_back({margin + column * square, margin + row * square,
                              color_of(scene, shown), piece ? letter_of(piece) : '\0'});
    }
  }
  for (int line = 0; line < 8; ++line) {
    const int along = margin + line * square + (square - margin) / 2;
    for (const int edge : {0, margin + 8 * square}) {
      layout.labels.push_back({along, edge, file_letter(file_at(line))});
      layout.labels.push_back({edge, along, rank_digit(rank_at(line))});
    }
  }
  return layout;
}

Layout lay_out(const GridScene& scene, int size) {
  using connect4::kColumns;
  using connect4::kRows;
  constexpr Rgb kRack = 0x2456b0;
  constexpr Rgb kMarked = 0x8fd0ff;
  const int square = size * 9 / (10 * kColumns);
  const int margin = (size - kColumns * square) / 2;
  const int top = (size - kRows * square) / 2;
  Layout layout{connect4::to_fen(scene.grid), square, margin};
  for (int column = 0; column < kColumns; ++column) {
    const int left = margin + column * square;
    for (int row = 0; row < kRows; ++row) {
      const connect4::Cells cell = connect4::cell_at(column, row);
      const auto owner = scene.grid.owner(cell);
      layout.tiles.push_back({left, top + (kRows - 1 - row) * square,
                              (scene.marked & cell) != 0 ? kMarked : kRack,
                              owner ? art::kDiscs[*owner] : art::kHole});
    }
    for (const int edge : {top - margin, top + kRows * square})
      layout.labels.push_back({left + (square - margin) / 2, edge, char('1' + column)});
  }
  return layout;
}

}  // namespace

Layout Layout::of(const Scene& scene, int size) {
  return std::visit([size](const auto& shown) { return lay_out(shown, size); }, scene);
}

}  // namespace rookery
