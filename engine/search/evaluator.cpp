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

}  // namespace

Evaluator::Evaluator(const Network& net, const Kernels& kernels) : net_(&net), kernels_(kernels) {
  for (auto& by_wing : sums_) {
    for (auto& by_zone : by_wing) {
      for (Sum& sum : by_zone) sum.blocks = net.biases;
    }
  }
}

Score Evaluator::evaluate(const Position& position) {
  const Color turn = position.turn();
  if (const auto score = bare_king_score(position)) return turn == White ? *score : -*score;
  const int output = kernels_.output(*net_, sum_for(turn, position), sum_for(~turn, position),
                                     stage_of(position.occupied().count()));
  const Score score =
      std::clamp(output * kPercentOfLabel / 100, -kLargestEvaluation, kLargestEvaluation);
  return score * winning_scale(position, score > 0 ? turn : ~turn) / kFullScale;
}

const Block* Evaluator::sum_for(Color side, const Position& position) {
  const Viewpoint view = Viewpoint::of_king(side, position.king(side));
  const int zone = net_->has_king_zones ? view.king_zone : 0;
  Sum& sum = sums_[side][view.is_mirrored][zone];
  SquareSet changed = std::exchange(sum.white, position.pieces(White)) ^ position.pieces(White);
  SquareSet was_occupied;
  for (const Role role : kRoles) {
    was_occupied |= sum.by_role[role];
    changed |= std::exchange(sum.by_role[role], position.pieces(role)) ^ position.pieces(role);
  }
  std::array<const Block*, 32> added;
  std::array<const Block*, 32> removed;
  std::size_t additions = 0;
  std::size_t removals = 0;
  for (const Square square : changed& was_occupied)
    removed[removals++] = net_->row(zone, view.input(sum.board[square.ordinal()], square));
  for (const Square square : changed& position.occupied()) {
    sum.board[square.ordinal()] = position.at(square);
    added[additions++] = net_->row(zone, view.input(position.at(square), square));
  }
  kernels_.update(sum.blocks, {added.data(), additions}, {removed.data(), removals});
  return sum.blocks.data();
}

}  // namespace rookery
