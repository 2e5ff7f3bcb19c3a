#include "search/endgame.hpp"

#include <algorithm>
#include <cstdlib>

namespace rookery {
namespace {

int officer_units(const Position& position, Color color) {
  const auto count = [&](Role role) { return position.pieces(color, role).count(); };
  return 3 * (count(Knight) + count(Bishop)) + 5 * count(Rook) + 9 * count(Queen);
}

bool has_both_bishops(SquareSet bishops) {
  return (bishops & SquareSet::dark()) && (bishops - SquareSet::dark());
}

bool can_force_mate(const Position& position, Color color) {
  const SquareSet bishops = position.pieces(color, Bishop);
  const int knights = position.pieces(color, Knight).count();
  return (position.pieces(color) & position.straight_sliders()) || has_both_bishops(bishops) ||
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

}  // namespace

int game_phase(const Position& position) {
  const int minors = (position.pieces(Knight) | position.pieces(Bishop)).count();
  return std::min(kFullPhase,
                  minors + 2 * position.pieces(Rook).count() + 4 * position.pieces(Queen).count());
}

int winning_scale(const Position& position, Color leader) {
  const int pawns = position.pieces(leader, Pawn).count();
  if (pawns == 0) {
    if (!can_force_mate(position, leader)) return 0;
    return officer_units(position, leader) - officer_units(position, ~leader) <= 3 ? 8 : kFullScale;
  }
  if (position.officers(leader).count() > 1) return std::min(kFullScale, 44 + 5 * pawns);
  if (is_corner_fortress(position, leader)) return 0;
  const SquareSet bishops = position.pieces(Bishop);
  const bool opposite_bishops = (position.officers(White) | position.officers(Black)) == bishops &&
                                bishops.count() == 2 && has_both_bishops(bishops) &&
                                position.officers(leader);
  return std::min(kFullScale, opposite_bishops ? 16 + 4 * pawns : 36 + 7 * pawns);
}

std::optional<Score> bare_king_score(const Position& position) {
  const Color leader = position.pieces(White).several() ? White : Black;
  if (position.pieces(~leader).several() || !can_force_mate(position, leader)) return std::nullopt;
  const Square prey = position.king(~leader);
  const Square hunter = position.king(leader);
  const int off_centre = std::abs(2 * prey.file() - 7) + std::abs(2 * prey.rank() - 7);
  const int apart = std::abs(prey.file() - hunter.file()) + std::abs(prey.rank() - hunter.rank());
  Score score = 1000 +
                100 * (officer_units(position, leader) + position.pieces(leader, Pawn).count()) +
                10 * off_centre - 10 * apart;
  const SquareSet bishops = position.pieces(leader, Bishop);
  if (!position.straight_sliders() && !has_both_bishops(bishops)) {
    // Bishop and knight mate only in a corner of the bishop's colour.
    const int file = bishops & SquareSet::dark() ? prey.file() : 7 - prey.file();
    score += 60 * std::abs(7 - file - prey.rank());
  }
  return leader == White ? score : -score;
}

}  // namespace rookery
