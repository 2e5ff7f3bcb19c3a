// The shallow searches that come before a node's own: to settle it, or to find its one good move.

#include "search/tree/tree_search.hpp"

namespace rookery {

/// Tries to settle a node without searching its moves.
std::optional<Score> TreeSearch::cut_short(const Node& node, const Recollection& known) {
  if (node.is_pv || node.in_check || node.ply <= unpruned_plies_) return std::nullopt;
  if (pruning::is_reverse_futile(node)) return (node.estimate + node.beta) / 2;
  if (pruning::may_razor(node)) {
    const Score score = quiesce(node.ply, node.alpha, node.beta);
    if (score <= node.alpha) return score;
  }
  if (const auto score = try_null_move(node, known.move)) return score;
  return try_probcut(node, known);
}

std::optional<Score> TreeSearch::try_null_move(const Node& node, Move remembered) {
  const bool just_passed = frames_[node.ply - 1].arrival == kNoArrival;
  const int officers = position_.officers(position_.turn()).count();
  if (just_passed || !pruning::may_try_null_move(node, officers > 0)) return std::nullopt;
  const Position::State before = descend(node.ply, Move{});
  const int depth = node.depth - pruning::null_move_reduction(node);
  const Score score = -search({depth, node.ply + 1, -node.beta, -node.alpha, false, !node.is_cut});
  position_.unpass(before);
  if (score < node.beta) return std::nullopt;
  if (pruning::must_verify_null_move(depth, officers)) {
    Node shallow = node;
    shallow.depth = depth;
    if (search_moves(shallow, remembered).score < node.beta) return std::nullopt;
  }
  return is_mate(score) ? node.beta : score;  // A mate that rests on a pass is not proven.
}

std::optional<Score> TreeSearch::try_probcut(const Node& node, const Recollection& known) {
  const Score bar = node.beta + pruning::probcut_margin(node);
  const int depth = node.depth - pruning::kProbcutReduction;
  if (!pruning::may_try_probcut(node) || (known.depth > depth && known.score < bar))
    return std::nullopt;
  MovePicker picker(position_, history_, nullptr, {known.move});
  picker.ignore_exchanges();
  while (const Move move = picker.next()) {
    if (!exchange_reaches(position_, move, bar - frames_[node.ply].evaluation)) continue;
    const Position::State before = descend(node.ply, move);
    Score score = -quiesce(node.ply + 1, -bar, 1 - bar);
    if (score >= bar) score = -search({depth, node.ply + 1, -bar, 1 - bar, false, !node.is_cut});
    position_.unmake(move, before);
    if (stopped_) break;
    if (score < bar) continue;
    remember(node, {move, score, known.evaluation, depth + 1, Bound::Lower, node.was_pv});
    return is_mate(score) ? score : score - (bar - node.beta);
  }
  return std::nullopt;
}

/// Searches every move but the remembered one, to find its `extension`. If one of them refutes the
/// node as well, that is the node's score.
std::optional<Score> TreeSearch::test_singularity(const Node& node, const Recollection& known,
                                                  int& extension) {
  if (!known.move || !pruning::may_be_singular(node, known, root_depth_)) return std::nullopt;
  Node others = node;
  others.depth = (node.depth - 1) / 2;
  others.beta = known.score - pruning::singular_margin(node.depth);
  others.alpha = others.beta - 1;
  others.is_pv = false;
  others.excluded = known.move;
  const Score score = search_moves(others, Move{}).score;
  if (score < others.beta) {
    const bool doubles = !node.is_pv && score < others.beta - pruning::kVerySingular &&
                         frames_[node.ply].double_extensions < pruning::kMostDoubleExtensions;
    const bool triples =
        doubles && !node.remembers_a_capture && score < others.beta - pruning::kUtterlySingular;
    extension = 1 + int(doubles) + int(triples);
  } else if (others.beta >= node.beta && !node.is_pv) {
    return others.beta;
  } else if (known.score >= node.beta || node.is_cut) {
    extension = -2;
  }
  return std::nullopt;
}

}  // namespace rookery
