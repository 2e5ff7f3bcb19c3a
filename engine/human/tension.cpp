#include "human/tension.hpp"

#include "insight/attack_facts.hpp"
#include "rules/legal_moves.hpp"
#include "search/static_exchange.hpp"

namespace rookery::human {
namespace {

/// The cheapest legal one, or none.
Move capture_of(const Position& position, Square target) {
  const SquareSet attackers = attackers_of(position, target);
  for (const Role role : kRoles) {
    for (const Square from : attackers& position.pieces(role)) {
      const Move move = move_between(position, from, target);
      if (is_legal(position, move)) return move;
    }
  }
  return {};
}

Exchange gain_by(const Position& position, Move capture) {
  // The static exchange counts nothing for a promotion or en passant.
  return exchange_of(position, {capture.from(), capture.to()});
}

bool has_fork(const Position& position, Role role, SquareSet landings, const Control& others) {
  const Color us = position.turn();
  SquareSet prey = position.pieces(~us, King) | (position.officers(~us) - others.once);
  if (role == Knight) prey = (prey | (position.straight_sliders() & position.pieces(~us)));
  prey = prey - position.pieces(role);
  for (const Square to : landings - others.once - position.pieces(us)) {
    if ((attacks::of({us, role}, to, position.occupied()) & prey).several()) return true;
  }
  return false;
}

}  // namespace

Exchange exchange_of(const Position& position, Move move) {
  constexpr std::array kThresholds = {-600, -300, -150, -50, 50, 150, 300, 600};
  int reached = kEvenExchange;
  if (exchange_reaches(position, move, kThresholds[kEvenExchange - 1])) {
    if (move.kind() != Move::Plain || !position.is_capture(move)) return {reached};
    while (reached < 8 && exchange_reaches(position, move, kThresholds[reached])) ++reached;
    return {reached};
  }
  for (--reached; reached > 0 && !exchange_reaches(position, move, kThresholds[reached - 1]);)
    --reached;
  return {reached};
}

Control::Control(const Position& position, Color side) {
  for (const Square square : position.pieces(side)) {
    const SquareSet reached = reach(position, square);
    by_role[position.at(square).role()] |= reached;
    twice |= once & reached;
    once |= reached;
  }
}

Choice<5> Control::cheapest_at(Square square) const {
  if (!once.has(square)) return {0};
  if (by_role[Pawn].has(square)) return {1};
  if ((by_role[Knight] | by_role[Bishop]).has(square)) return {2};
  return {by_role[Rook].has(square) ? 3 : 4};
}

Chances::Chances(const Position& position, const Control& own, const Control& others) {
  const Color us = position.turn();
  for (const Square target : own.once&(position.pieces(~us) - position.pieces(King))) {
    const Move move = capture_of(position, target);
    const int won = move ? gain_by(position, move).value - kEvenExchange : 0;
    if (won > 0) targets |= SquareSet::of(target);
    if (won <= gain.value) continue;
    capture = move;
    gain = {won};
  }

  const Square king = position.king(~us);
  const SquareSet safe = ~others.once | (own.twice & (others.by_role[King] - others.twice));
  for (const Role role : {Knight, Bishop, Rook, Queen}) {
    const SquareSet checks = attacks::of({us, role}, king, position.occupied());
    for (const Square to : (checks & own.by_role[role] & safe) - position.pieces(us)) {
      for (const Square from : origins(position, role, to)) {
        if (!is_legal(position, {from, to})) continue;
        ++safe_checks;
        has_mate = has_mate || is_checkmate(position.after({from, to}));
      }
    }
  }
  for (const Role role : {Knight, Queen})
    has_fork = has_fork || human::has_fork(position, role, own.by_role[role], others);
}

}  // namespace rookery::human
