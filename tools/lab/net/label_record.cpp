#include "label_record.hpp"

#include <algorithm>

namespace rookery::lab {

LabelRecord LabelRecord::of(const Position& position) {
  LabelRecord record{.occupied = position.occupied(),
                     .turn = position.turn(),
                     .halfmove_clock = std::uint8_t(std::min(position.halfmove_clock(), 255))};
  int index = 0;
  for (const Square square : position.occupied()) {
    const Piece piece = position.at(square);
    const int role = position.castling_rooks().has(square) ? kCastlingRook : int(piece.role());
    record.pieces[index / 2] |= std::uint8_t((piece.color() * 8 + role) << index % 2 * 4);
    ++index;
  }
  return record;
}

bool LabelRecord::is_well_formed() const {
  if (occupied.count() > 32 || turn > Black) return false;
  ByColor<int> kings{};
  for (int index = 0; index < occupied.count(); ++index) {
    const Piece found = piece(index);
    if (found.role() > King) return false;
    if (found.role() == King) ++kings[found.color()];
  }
  return kings[White] == 1 && kings[Black] == 1;
}

}  // namespace rookery::lab
