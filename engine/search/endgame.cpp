#include "search/endgame.hpp"

#include <algorithm>
#include <cstdlib>

#include "search/king_and_pawn.hpp"

namespace rookery {
namespace {

int officer_units(const Position& position, Color color) {
  const auto count = [&](Role role) { return position.pieces(color, role).count(); };
  return 3 * (count(Knight) + count(Bishop)) + 5 * count(Rook) + 9 * count(Queen);
}

bool can_force_mate(const Position& position, Color color) {
  const SquareSet bishops = position.pieces(color, Bishop);
  const int knights = position.pieces(color, Knight).count();
  return (position.pieces(color) & position.straight_sliders()) || bishops.on_both_colours() ||
         (bishops && knights > 0) || knights > 2;
}

/// Rook pawns do not win against a king in the corner that no bishop can drive out.
bool is_corner_fortress(const Position& position, Color leader) {
  const SquareSet pawns = position.pieces(leader, Pawn);
  const int file = pawns.first().file();
  if ((file != 0 && file != 7) || pawns - SquareSet::of_file(file)) return false;
  const Square corner = Square::at(file, home_rank(~leader));
  const SquareSet wrong_colour =
      SquareSet::dark().has(corner) ? ~SquareSet::dark() : SquareSet::dark();
  return !(position.officers(leader) - (position.pieces(Bishop) & wrong_colour)) &&
         distance(position.king(~leader), corner) <= 1;
}

/// A queen alone cannot win a rook's or bishop's pawn on the seventh rank from its king, which
/// escapes by stalemate. Her own king has to be near.
bool is_queen_held_by_pawn(const Position& position, Color leader) {
  constexpr int kTooFar = 4;
  const SquareSet pawns = position.pieces(~leader, Pawn);
  if (position.occupied().count() != 4 || !position.pieces(leader, Queen) || !pawns) return false;
  const Square pawn = pawns.first();
  const int from_edge = std::min(pawn.file(), 7 - pawn.file());
  return pawn.seen_by(~leader).rank() == 6 && (from_edge == 0 || from_edge == 2) &&
         distance(position.king(~leader), pawn) <= 2 &&
         distance(position.king(leader), pawn) >= kTooFar;
}

}  // namespace

int winning_scale(const Position& position, Color leader) {
  if (!position.pieces(leader, Pawn)) {
    if (is_queen_held_by_pawn(position, leader)) return 2;
    if (!can_force_mate(position, leader)) return 0;
    return officer_units(position, leader) - officer_units(position, ~leader) <= 3 ? 8 : kFullScale;
  }
  return position.officers(leader).count() <= 1 && is_corner_fortress(position, leader)
             ? 0
             : kFullScale;
}

std::optional<Score> bare_king_score(const Position& position) {
  const Color leader = position.pieces(White).several() ? White : Black;
  if (position.pieces(~leader).several()) return std::nullopt;
  if (position.occupied().count() == 3 && position.pieces(Pawn)) {
    const int rank = position.pieces(Pawn).first().seen_by(leader).rank();
    const Score score = pawn_wins(position) ? 600 + 50 * rank : kDraw;
    return leader == White ? score : -score;
  }
  if (!can_force_mate(position, leader)) return std::nullopt;
  const Square prey = position.king(~leader);
  const Square hunter = position.king(leader);
  const int off_centre = std::abs(2 * prey.file() - 7) + std::abs(2 * prey.rank() - 7);
  const int apart = std::abs(prey.file() - hunter.file()) + std::abs(prey.rank() - hunter.rank());
  Score score = kKnownWin +
                100 * (officer_units(position, leader) + position.pieces(leader, Pawn).count()) +
                10 * off_centre - 10 * apart;
  const SquareSet bishops = position.pieces(leader, Bishop);
  if (!position.straight_sliders() && !bishops.on_both_colours()) {
    // Bishop and knight mate only in a corner of the bishop's colour.
    const int file = bishops & SquareSet::dark() ? prey.file() : 7 - prey.file();
    score += 60 * std::abs(7 - file - prey.rank());
  }
  return leader == White ? score : -score;
}

}  // namespace rookery
