#include "search/evaluator.hpp"

#include <algorithm>
#include <utility>

#include "search/endgame.hpp"

namespace rookery {
namespace {

using namespace network;

/// The labels' centipawns are smaller than those that the winning-chance formula was fitted to.
constexpr int kPercentOfLabel = 165;
constexpr Score kLargestEvaluation = 3000;

/// Rows to add or to remove, as each side sees them.
struct Changes {
  ByColor<std::array<const Row*, 32>> rows;
  std::size_t count = 0;

  void note(const Weights& weights, const ByColor<Viewpoint>& views, Piece piece, Square square) {
    if (!piece) return;
    for (const Color side : kColors)
      rows[side][count] = &weights.inputs[views[side].input(piece, square)];
    ++count;
  }
  [[nodiscard]] Kernels::Rows of(Color side) const { return {rows[side].data(), count}; }
};

}  // namespace

Evaluator::Evaluator(const Kernels& kernels) : kernels_(kernels) {
  for (Sums& sums : sums_) sums.by_side = {weights_.biases, weights_.biases};
}

Score Evaluator::evaluate(const Position& position) {
  const Color turn = position.turn();
  if (const auto score = bare_king_score(position)) return turn == White ? *score : -*score;
  const Sums& sums = sums_of(position);
  const int layer = output_layer(position.occupied().count());
  const int output =
      kernels_.output(sums.by_side[turn], sums.by_side[~turn], weights_.outputs[layer]) /
          kHiddenOne +
      weights_.output_biases[layer] * kOutputOne;
  const Score score =
      std::clamp(output * (kLabelUnit * kPercentOfLabel / 100) / (kHiddenOne * kOutputOne),
                 -kLargestEvaluation, kLargestEvaluation);
  return score * winning_scale(position, score > 0 ? turn : ~turn) / kFullScale;
}

const Evaluator::Sums& Evaluator::sums_of(const Position& position) {
  const ByColor<Viewpoint> views = {Viewpoint::of_king(White, position.king(White)),
                                    Viewpoint::of_king(Black, position.king(Black))};
  Sums& sums = sums_[2 * int(views[White].is_mirrored) + int(views[Black].is_mirrored)];
  SquareSet changed = std::exchange(sums.white, position.pieces(White)) ^ position.pieces(White);
  for (const Role role : kRoles)
    changed |= std::exchange(sums.by_role[role], position.pieces(role)) ^ position.pieces(role);
  Changes added;
  Changes removed;
  for (const Square square : changed) {
    added.note(weights_, views, position.at(square), square);
    removed.note(weights_, views, std::exchange(sums.board[square.ordinal()], position.at(square)),
                 square);
  }
  for (const Color side : kColors)
    kernels_.update(sums.by_side[side], added.of(side), removed.of(side));
  return sums;
}

}  // namespace rookery
