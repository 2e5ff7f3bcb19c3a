#include "insight/material.hpp"

#include <algorithm>
#include <functional>

#include "base/short_sort.hpp"
#include "insight/exchange.hpp"

namespace rookery {

int material_advantage(const Position& position, Color side) {
  int advantage = 0;
  for (const Role role : kRoles) {
    advantage += kPawnUnits[role] *
                 (position.pieces(side, role).count() - position.pieces(~side, role).count());
  }
  return advantage;
}

Captures::Captures(const Line& line) {
  Position position = line.start();
  for (const Move move : line.moves()) {
    record(position, move);
    position.make(move);
  }
}

void Captures::record(const Position& before, Move move) {
  if (!before.is_capture(move)) return;
  std::vector<Role>& taken = taken_by_[before.turn()];
  taken.push_back(before.at(move.victim_square()).role());
  short_sort(taken.begin(), taken.end(), std::greater<>());
}

}  // namespace rookery
