#pragma once

#include "rules/position.hpp"

namespace rookery {

/// What the side to move has to fear, and where it could give check.
class Threats {
 public:
  Threats() = default;
  explicit Threats(const Position& position) {
    const Color enemy = ~position.turn();
    const SquareSet occupied = position.occupied();
    attacked_ = attacks::pawns(enemy, position.pieces(enemy, Pawn));
    by_cheaper_[Knight] = by_cheaper_[Bishop] = attacked_;
    for (const Square from : position.pieces(enemy, Knight)) attacked_ |= attacks::knight(from);
    for (const Square from : position.pieces(enemy, Bishop))
      attacked_ |= attacks::bishop(from, occupied);
    by_cheaper_[Rook] = attacked_;
    for (const Square from : position.pieces(enemy, Rook))
      attacked_ |= attacks::rook(from, occupied);
    by_cheaper_[Queen] = attacked_;
    for (const Square from : position.pieces(enemy, Queen))
      attacked_ |= attacks::bishop(from, occupied) | attacks::rook(from, occupied);
    const Square king = position.king(enemy);
    attacked_ |= attacks::king(king);

    checks_[Pawn] = attacks::pawn(enemy, king);
    checks_[Knight] = attacks::knight(king);
    checks_[Bishop] = attacks::bishop(king, occupied);
    checks_[Rook] = attacks::rook(king, occupied);
    checks_[Queen] = checks_[Bishop] | checks_[Rook];
  }

  [[nodiscard]] bool is_attacked(Square square) const { return attacked_.has(square); }
  [[nodiscard]] bool is_attacked_by_cheaper(Role role, Square square) const {
    return by_cheaper_[role].has(square);
  }
  /// Discovered checks are overlooked.
  [[nodiscard]] bool gives_check(Role role, Square square) const {
    return checks_[role].has(square);
  }

 private:
  SquareSet attacked_;
  std::array<SquareSet, 6> by_cheaper_{};
  std::array<SquareSet, 6> checks_{};
};

}  // namespace rookery
