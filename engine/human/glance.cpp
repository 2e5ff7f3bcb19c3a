#include "human/glance.hpp"

#include <algorithm>

#include "rules/legal_moves.hpp"
#include "search/static_exchange.hpp"

namespace rookery::human {
namespace {

constexpr int kDeepest = 6;
/// What a capture may bring beyond its victim.
constexpr Score kMargin = 250;

Score gain_of(const Position& position, Move move) {
  const Score promoted = move.kind() == Move::Promotion ? kExchangeValues[move.promotion()] : 0;
  if (!position.is_capture(move)) return promoted;
  return promoted + kExchangeValues[position.at(move.victim_square()).role()];
}

/// `standing` is the score if the side to move takes nothing.
Score settle(Position& position, Evaluator& evaluator, Score standing, Score alpha, Score beta,
             int ply) {
  const bool must_move = position.in_check() && ply < kDeepest;
  Score best = must_move ? mated_in(ply) : standing;
  if (best >= beta || ply == kDeepest) return best;
  const MoveList moves = must_move ? legal_moves(position) : noisy_moves(position);

  // The dearest victim first, by the cheapest attacker. The low bits tell the move.
  std::array<int, MoveList::kCapacity> order;
  for (int index = 0; index < moves.size(); ++index) {
    const Move move = moves[index];
    order[index] = (gain_of(position, move) + King - position.at(move.from()).role()) << 9 | index;
  }
  for (int* end = order.data() + moves.size(); end != order.data() && best < beta;) {
    std::iter_swap(std::max_element(order.data(), end), end - 1);
    const Move move = moves[*--end & 511];
    if (!is_mate(best)) {
      const Score gain = gain_of(position, move);
      if (gain == 0 || (!must_move && standing + gain + kMargin <= std::max(alpha, best))) break;
      if (!exchange_reaches(position, move, 0)) continue;
    }
    const Position::State before = position.make(move);
    best = std::max(best, -settle(position, evaluator, evaluator.evaluate(position), -beta,
                                  -std::max(alpha, best), ply + 1));
    position.unmake(move, before);
  }
  return best;
}

}  // namespace

Glance glance_at(Position after_move, Evaluator& evaluator) {
  const Score standing = evaluator.evaluate(after_move);
  return {-standing, -settle(after_move, evaluator, standing, -kInfinite, kInfinite, 1)};
}

}  // namespace rookery::human
