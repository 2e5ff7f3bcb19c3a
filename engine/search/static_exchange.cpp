#include "search/static_exchange.hpp"

namespace rookery {

bool exchange_reaches(const Position& position, Move move, Score threshold) {
  if (move.kind() != Move::Plain) return threshold <= 0;
  const Square square = move.to();
  const Piece victim = position.at(square);
  // What the side that captured last has in hand beyond what it needs.
  Score surplus = (victim ? kExchangeValues[victim.role()] : 0) - threshold;
  if (surplus < 0) return false;

  SquareSet occupied = position.occupied() ^ SquareSet::of(move.from());
  Role at_stake = position.at(move.from()).role();
  Color ahead = position.turn();
  while (surplus < kExchangeValues[at_stake]) {
    const SquareSet attackers = position.attackers(square, ~ahead, occupied);
    if (!attackers) break;
    Role cheapest = Pawn;
    while (!(attackers & position.pieces(cheapest))) cheapest = Role(cheapest + 1);
    occupied ^= SquareSet::of((attackers & position.pieces(cheapest)).first());
    if (cheapest == King && position.attackers(square, ahead, occupied)) break;
    surplus = kExchangeValues[at_stake] - surplus - 1;
    at_stake = cheapest;
    ahead = ~ahead;
  }
  return ahead == position.turn();
}

}  // namespace rookery
