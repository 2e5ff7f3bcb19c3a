#include "library/insights/opening_tree.hpp"

#include <algorithm>

#include "base/short_sort.hpp"
#include "notation/move_writer.hpp"

namespace rookery {
namespace {

/// Reviews of one move differ little, so the newest game that has one stands for all.
void note_review(TreeBranch& branch, const FoundGame& game) {
  const ReviewDigest* review = game->review.get();
  if (review == nullptr || game.plies >= review->scores.size()) return;
  if (!branch.eval) branch.eval = ScoreView::of({review->scores[game.plies], White});
  for (const Lapse& lapse : review->sides[*game.side].lapses) {
    if (!branch.error && std::size_t(lapse.ply) == game.plies + 1)
      branch.error = lapse.classification;
  }
}

}  // namespace

TreeNode tree_at(const Position& position, const std::vector<FoundGame>& found) {
  TreeNode node;
  std::vector<Move> moves;
  for (const FoundGame& game : found) {
    node.results.add(game->details.result, *game.side);
    if (game.plies == game->moves.size()) continue;
    const Move move = game->moves[game.plies];
    const auto place = std::size_t(std::find(moves.begin(), moves.end(), move) - moves.begin());
    if (place == moves.size()) node.moves.push_back({to_san(position, moves.emplace_back(move))});
    node.moves[place].results.add(game->details.result, *game.side);
    note_review(node.moves[place], game);
  }
  short_sort(node.moves.begin(), node.moves.end(), [](const TreeBranch& a, const TreeBranch& b) {
    return a.results.games > b.results.games;
  });
  return node;
}

}  // namespace rookery
