#include "insight/exchange.hpp"

#include <algorithm>

#include "base/short_sort.hpp"
#include "rules/legal_moves.hpp"

namespace rookery {

std::vector<Move> captures_of(const Position& position, Square square) {
  std::vector<Move> captures;
  for (const Move move : legal_moves(position)) {
    const bool underpromotes = move.kind() == Move::Promotion && move.promotion() != Queen;
    if (position.is_capture(move) && move.victim_square() == square && !underpromotes) {
      captures.push_back(move);
    }
  }
  short_sort(captures.begin(), captures.end(), [&](Move a, Move b) {
    return position.at(a.from()).role() < position.at(b.from()).role();
  });
  return captures;
}

int exchange_gain(const Position& position, Move capture) {
  int gain = kPawnUnits[position.at(capture.victim_square()).role()];
  if (capture.kind() == Move::Promotion) gain += kPawnUnits[capture.promotion()] - kPawnUnits[Pawn];
  const Position next = position.after(capture);
  const std::vector<Move> replies = captures_of(next, capture.to());
  return replies.empty() ? gain : gain - std::max(0, exchange_gain(next, replies.front()));
}

}  // namespace rookery
