// What a search teaches the histories and the correction.

#include "search/tree/tree_search.hpp"

namespace rookery {

void TreeSearch::learn_from_best_root_move(Move move, int depth) {
  learn_from_cutoff({.depth = depth}, move, {});
}

// A capture that refutes says nothing about the quiet moves, which come after it.
void TreeSearch::learn_from_cutoff(const Node& node, Move move, const Failures& failures) {
  Frame& frame = frames_[node.ply];
  const int bonus = pruning::history_bonus(node.depth);
  const int penalty = pruning::history_penalty(node.depth);
  const bool quiet = !is_noisy(position_, move);
  if (quiet) {
    frame.killer = move;
    frame.history.reward(move, arrival_of(position_, move), bonus);
  } else {
    history_.reward_noisy(position_, move, bonus);
  }
  for (const Move failed : std::span(failures.moves).first(failures.count)) {
    if (is_noisy(position_, failed)) {
      history_.reward_noisy(position_, failed, -penalty);
    } else if (quiet) {
      frame.history.reward(failed, arrival_of(position_, failed), -penalty);
    }
  }
}

void TreeSearch::learn_from_no_answer(const Node& node) {
  Frame& parent = frames_[node.ply - 1];
  if (!parent.move_learns || !(node.is_cut || node.is_pv)) return;
  parent.history.reward(parent.move, parent.arrival,
                        pruning::history_bonus(node.depth) * pruning::kUnansweredBonus / 64);
}

// What a capture wins is no error of the evaluation's, and a bound shows one in its own direction.
void TreeSearch::learn_correction(const Node& node, const Best& best, Bound bound) {
  const Score error = best.score - frames_[node.ply].evaluation;
  if (node.in_check || is_mate(best.score) || (best.move && is_noisy(position_, best.move)) ||
      bound == (error > 0 ? Bound::Upper : Bound::Lower)) {
    return;
  }
  correction_.learn(correction_places(node.ply), error, node.depth);
}

void TreeSearch::learn_from_gain(Frame& parent, Score gain) {
  constexpr Score kLargestSurprise = 100;
  if (!parent.move_learns) return;
  const Score surprise =
      std::clamp(gain - pruning::kUsualGain, -kLargestSurprise, kLargestSurprise);
  parent.history.reward_anywhere(parent.move, surprise * pruning::kGainBonus);
}

}  // namespace rookery
