#include "insight/replay.hpp"

#include <algorithm>

#include "insight/material.hpp"

namespace rookery {

Replay::Replay(const Position& start, std::span<const Move> line)
    : moves_(line.begin(), line.end()), positions_{start} {
  for (const Move move : line) positions_.push_back(positions_.back().after(move));
}

std::span<const Move> Replay::moves(std::size_t from, std::size_t to) const {
  return std::span(moves_).first(std::min(to, size())).subspan(from);
}

int Replay::gain(std::size_t ply) const {
  return material_advantage(before(std::min(ply + 1, size())), us()) -
         material_advantage(before(0), us());
}

Square Replay::earlier_square(Square square, std::size_t ply, std::size_t earlier) const {
  while (ply-- > earlier) {
    const Move made = move(ply);
    if (made.landing() == square) {
      square = made.from();
    } else if (made.kind() == Move::Castling && made.rook_landing() == square) {
      square = made.to();
    }
  }
  return square;
}

}  // namespace rookery
