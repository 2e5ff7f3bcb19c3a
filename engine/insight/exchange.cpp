#include "insight/exchange.hpp"

#include <algorithm>

#include "base/short_sort.hpp"
#include "rules/legal_moves.hpp"

namespace rookery {
namespace {

constexpr int kMateInPawns = 100;

int taken_by(const Position& position, Move move) {
  const int promoted =
      move.kind() == Move::Promotion ? kPawnUnits[move.promotion()] - kPawnUnits[Pawn] : 0;
  if (!position.is_capture(move)) return promoted;
  return promoted + kPawnUnits[position.at(move.victim_square()).role()];
}

int gain_on(const Position& position, Square square) {
  const std::vector<Move> captures = captures_of(position, square);
  return captures.empty() ? 0 : std::max(0, exchange_gain(position, captures.front()));
}

/// What a move wins of the piece on `square` if it is a check, whatever the reply.
int gain_by_check(const Position& position, Move check, Square square) {
  const Position checked = position.after(check);
  if (!checked.in_check()) return 0;
  int least = kMateInPawns;
  for (const Move reply : legal_moves(checked)) {
    const int cost = std::max(taken_by(checked, reply) - taken_by(position, check), 0);
    const Square target = reply.from() == square ? reply.landing() : square;
    least = std::min(least, gain_on(checked.after(reply), target) - cost);
  }
  return least;
}

}  // namespace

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
  return taken_by(position, capture) - gain_on(position.after(capture), capture.to());
}

int tactical_gain(const Position& position, Move capture) {
  const Position next = position.after(capture);
  const std::vector<Move> replies = captures_of(next, capture.to());
  int answer = 0;
  if (!replies.empty()) {
    const Position retaken = next.after(replies.front());
    const std::vector<Move> more = captures_of(retaken, capture.to());
    const int sequel = more.empty() ? 0 : std::max(0, tactical_gain(retaken, more.front()));
    answer = std::max(0, taken_by(next, replies.front()) - sequel);
  }
  for (const Move move : legal_moves(next))
    answer = std::max(answer, gain_by_check(next, move, capture.to()));
  return taken_by(position, capture) - answer;
}

int best_exchange(const Position& position) {
  int best = 0;
  for (const Move move : legal_moves(position)) {
    if (taken_by(position, move) > best) best = std::max(best, exchange_gain(position, move));
  }
  return best;
}

}  // namespace rookery
