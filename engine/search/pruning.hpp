#pragma once

#include <algorithm>
#include <array>
#include <bit>

#include "search/transposition_table.hpp"

/// When the search may cut a corner, and by how much.
namespace rookery::pruning {

/// What the rules below know of the position being searched.
struct Node {
  int depth;
  int ply;
  Score alpha;
  Score beta;
  bool is_pv;
  /// A node that is expected to fail high.
  bool is_cut;
  /// A move to search without, to see whether any other comes close to it.
  Move excluded{};
  /// Whether it is, or once was, on a principal variation.
  bool was_pv = false;
  bool in_check = false;
  /// The side to move stands better than it did one move ago.
  bool improving = false;
  /// The static evaluation, sharpened by the transposition table.
  Score estimate = 0;
};

// Next to the root of a deep search there are few nodes, so it costs little to prune none of them.
// That is what finds the quiet sacrifices of a mate in two or three.
constexpr int unpruned_plies(int root_depth) {
  return root_depth >= 16 ? 4 : root_depth >= 10 ? 2 : 0;
}

// So far above beta that the few plies left will not bring it back.
constexpr bool is_reverse_futile(const Node& node) {
  constexpr int kMaxDepth = 8;
  constexpr Score kMarginPerPly = 65;
  return node.depth <= kMaxDepth && !is_mate(node.beta) && !is_mate(node.estimate) &&
         node.estimate - kMarginPerPly * (node.depth - int(node.improving)) >= node.beta;
}

// So far below alpha that only a capture could help, and quiescence will find that.
constexpr bool may_razor(const Node& node) {
  constexpr int kMaxDepth = 3;
  constexpr Score kMarginPerPly = 250;
  return node.depth <= kMaxDepth && !is_mate(node.alpha) &&
         node.estimate + kMarginPerPly * node.depth < node.alpha;
}

// With only pawns left, passing may beat every legal move, so it would prove nothing.
constexpr bool may_try_null_move(const Node& node, bool has_officers) {
  constexpr int kMinDepth = 3;
  return node.depth >= kMinDepth && has_officers && !is_mate(node.beta) &&
         node.estimate >= node.beta;
}

constexpr int null_move_reduction(const Node& node) {
  constexpr Score kSurplusPerPly = 180;
  return 4 + node.depth / 4 + std::min((node.estimate - node.beta) / kSurplusPerPly, 3);
}

// In zugzwang a pass is better than any move. So where a shallow search of the real moves costs
// little beside the subtree at stake, it has to agree.
constexpr bool must_verify_null_move(int reduced_depth) {
  return reduced_depth >= 2;
}

// A good capture that beats beta by this much at a much lower depth will beat it at the full one.
constexpr bool may_try_probcut(const Node& node) {
  constexpr int kMinDepth = 5;
  return node.depth >= kMinDepth && !is_mate(node.beta);
}
inline constexpr Score kProbcutMargin = 220;
inline constexpr int kProbcutReduction = 4;

// The remembered move refuted this position at nearly this depth. If no other comes close, the line
// hangs on it, and it deserves a deeper look.
constexpr bool may_be_singular(const Node& node, const Recollection& known, int root_depth) {
  constexpr int kMinDepth = 6;
  return node.depth >= kMinDepth && node.ply < 2 * root_depth && known.depth >= node.depth - 3 &&
         known.bound >= Bound::Lower && !is_mate(known.score);
}
constexpr Score singular_margin(int depth) {
  return depth * 3 / 2;
}
/// Beyond that margin, for a second ply.
inline constexpr Score kVerySingular = 24;
inline constexpr int kMostDoubleExtensions = 5;

// With no remembered move to try first, a full-depth search would be slow. A shallower one
// supplies that move for the next iteration.
constexpr bool lacks_guidance(const Node& node, bool has_remembered_move) {
  constexpr int kMinDepth = 4;
  return node.depth >= kMinDepth && !has_remembered_move && (node.is_pv || node.is_cut);
}

// Ordering is good enough that a quiet move this late hardly ever turns out best.
constexpr bool is_too_late(const Node& node, int moves_tried) {
  return moves_tried >= (3 + node.depth * node.depth) / (node.improving ? 1 : 2);
}

// No quiet move gains this much in so few plies.
constexpr bool is_futile(const Node& node, int reduced_depth) {
  constexpr int kMaxDepth = 7;
  constexpr Score kBaseMargin = 100;
  constexpr Score kMarginPerPly = 85;
  return reduced_depth <= kMaxDepth && !node.in_check &&
         node.estimate + kBaseMargin + kMarginPerPly * reduced_depth <= node.alpha;
}

// A move that has failed this often nearby will fail here too.
constexpr bool has_bad_record(int reduced_depth, int history) {
  constexpr int kMaxDepth = 4;
  constexpr int kHistoryPerPly = 4096;
  return reduced_depth <= kMaxDepth && history < -kHistoryPerPly * std::max(reduced_depth, 1);
}

// The deeper the search, the larger the sacrifice that it could justify.
constexpr Score tolerable_loss(int depth, bool quiet) {
  return quiet ? 20 * depth * depth : 95 * depth;
}

/// In quiescence, what a capture may win beyond the piece taken.
inline constexpr Score kDeltaMargin = 180;
inline constexpr Score kAspirationWindow = 14;
inline constexpr int kAspirationMinDepth = 4;

constexpr int history_bonus(int depth) {
  return std::min(250 * depth - 150, 2000);
}

namespace detail {

// 16 log2(n), linear between powers of two. Whole numbers keep every platform's search the same.
inline constexpr auto kLog = [] {
  std::array<int, 64> log{};
  for (unsigned n = 1; n < log.size(); ++n) {
    const int whole = 31 - std::countl_zero(n);
    log[n] = 16 * whole + int(16 * n >> whole) - 16;
  }
  return log;
}();

}  // namespace detail

// Late moves are searched less deeply, and again in full if they surprise us.
constexpr int late_move_reduction(const Node& node, int moves_tried, int history) {
  constexpr int kPly = 1024;
  constexpr int kBase = 800;
  constexpr int kHistoryPerPly = 10 * kPly;
  const int lateness =
      detail::kLog[std::min(node.depth, 63)] * detail::kLog[std::min(moves_tried, 63)];
  const int context =
      int(node.is_cut) + int(!node.improving) - int(node.is_pv) - int(node.was_pv && !node.is_pv);
  return (kBase + lateness * 4 / 5 + context * kPly - history * kPly / kHistoryPerPly) / kPly;
}

// A capture that comes late has lost its exchange, or has a poor record.
constexpr int late_capture_reduction(const Node& node, int moves_tried, int history) {
  return std::max(late_move_reduction(node, moves_tried, 2 * history) - 1, 0);
}

}  // namespace rookery::pruning
