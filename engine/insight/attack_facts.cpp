#include "insight/attack_facts.hpp"

#include "insight/exchange.hpp"
#include "rules/legal_moves.hpp"

namespace rookery {

int worth(const Position& position, Square square) {
  const Role role = position.at(square).role();
  return role == King ? 100 : kPawnUnits[role];
}

SquareSet reach(const Position& position, Square square) {
  return attacks::of(position.at(square), square, position.occupied());
}

SquareSet attackers_of(const Position& position, Square square) {
  return position.attackers(square, ~position.at(square).color());
}

SquareSet defenders_of(const Position& position, Square square) {
  return position.attackers(square, position.at(square).color());
}

bool is_defended(const Position& position, Square square) {
  const SquareSet sliders =
      attackers_of(position, square) & (position.diagonal_sliders() | position.straight_sliders());
  return bool(
      position.attackers(square, position.at(square).color(), position.occupied() - sliders));
}

bool is_en_prise(const Position& position, Square square) {
  const SquareSet attackers = attackers_of(position, square);
  for (const Square attacker : attackers) {
    if (worth(position, attacker) < worth(position, square)) return true;
  }
  return attackers && !is_defended(position, square);
}

SquareSet safe_squares(const Position& position, Square square) {
  const Color owner = position.at(square).color();
  const SquareSet others = position.occupied() - SquareSet::of(square);
  SquareSet safe;
  for (const Square to : reach(position, square) - position.pieces(owner)) {
    const SquareSet attackers = position.attackers(to, ~owner, others);
    bool is_lost = attackers && !position.attackers(to, owner, others - attackers);
    for (const Square attacker : attackers)
      is_lost = is_lost || worth(position, attacker) < worth(position, square);
    if (!is_lost || (position.at(to) && worth(position, to) >= worth(position, square)))
      safe |= SquareSet::of(to);
  }
  return safe;
}

std::vector<Pin> pins_against(const Position& position, Square shielded) {
  const Color owner = position.at(shielded).color();
  const SquareSet snipers =
      position.pieces(~owner) & ((attacks::bishop(shielded) & position.diagonal_sliders()) |
                                 (attacks::rook(shielded) & position.straight_sliders()));
  std::vector<Pin> pins;
  for (const Square pinner : snipers) {
    const SquareSet blockers = attacks::between(shielded, pinner) & position.occupied();
    if (!blockers.several() && (blockers & (position.pieces(owner) - position.pieces(King))))
      pins.push_back({blockers.first(), pinner, shielded});
  }
  return pins;
}

std::optional<Pin> pin_of(const Position& position, Square pinned) {
  for (const Role role : kRolesDescending) {
    for (const Square shielded : position.pieces(position.at(pinned).color(), role)) {
      const int stake = worth(position, shielded);
      for (const Pin& pin : pins_against(position, shielded)) {
        const bool would_be_lost = stake > worth(position, pin.pinner) ||
                                   !(defenders_of(position, shielded) - SquareSet::of(pinned));
        if (pin.pinned == pinned && stake > worth(position, pinned) && would_be_lost) return pin;
      }
    }
  }
  return std::nullopt;
}

std::vector<Move> mates_in_one(const Position& position) {
  std::vector<Move> mates;
  for (const Move move : legal_moves(position)) {
    if (is_checkmate(position.after(move))) mates.push_back(move);
  }
  return mates;
}

}  // namespace rookery
