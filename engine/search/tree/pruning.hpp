#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>

#include "search/transposition_table.hpp"
#include "search/tree/tunable.hpp"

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
  /// By how many plies the move that led here was reduced.
  int reduction = 0;
  /// A move to search without, to see whether any other comes close to it.
  Move excluded{};
  /// Whether it is, or once was, on a principal variation.
  bool was_pv = false;
  bool in_check = false;
  /// The side to move stands better than it did one move ago.
  bool improving = false;
  bool remembers_a_capture = false;
  /// The static evaluation, sharpened by the transposition table.
  Score estimate = 0;
  /// How wrong the evaluation has been in such positions.
  Score doubt = 0;
};

/// What they know of one of its moves.
struct Candidate {
  int moves_tried;
  bool is_quiet;
  bool gives_check;
  int history;
  /// How many of the moves before it were refuted at once.
  int refutations;
};

/// Reductions are summed in parts of a ply.
inline constexpr int kPly = 1024;

// Next to the root of a deep search there are few nodes, so it costs little to prune none of them.
// That is what finds the quiet sacrifices of a mate in two or three, which are likeliest, and
// cost least, where one side is far ahead.
inline int unpruned_plies(int root_depth, Score root_score) {
  constexpr Score kFarAhead = 250;
  const int depth = std::abs(root_score) >= kFarAhead ? root_depth : root_depth - 10;
  return depth >= 16 ? 4 : depth >= 10 ? 2 : 0;
}

// A reduced move that turns out to have gained ground gets a ply back, and one that has lost ground
// loses another. `gain` is for the side that made it.
ROOKERY_TUNABLE(kHindsightLoss, 69, 20);
inline int depth_in_hindsight(const Node& node, Score gain) {
  if (node.reduction >= 3 && gain > 0) return node.depth + 1;
  return node.reduction >= 1 && node.depth >= 2 && gain < -kHindsightLoss ? node.depth - 1
                                                                          : node.depth;
}

// So far above beta that the few plies left will not bring it back.
ROOKERY_TUNABLE(kSafeLead, 6, 12);
ROOKERY_TUNABLE(kSafeLeadPerPly, 70, 10);
ROOKERY_TUNABLE(kSafeLeadIfImproving, 44, 14);
ROOKERY_TUNABLE(kSafeLeadByDoubt, 26, 16);
inline bool is_reverse_futile(const Node& node) {
  constexpr int kMaxDepth = 9;
  const Score margin = kSafeLead + kSafeLeadPerPly * node.depth -
                       kSafeLeadIfImproving * int(node.improving) +
                       kSafeLeadByDoubt * node.doubt / 64;
  return node.depth <= kMaxDepth && !is_mate(node.beta) && !is_mate(node.estimate) &&
         node.estimate - std::max(margin, 0) >= node.beta;
}

// So far below alpha that only a capture could help, and quiescence will find that.
ROOKERY_TUNABLE(kRazorMargin, 99, 40);
ROOKERY_TUNABLE(kRazorMarginPerPly, 181, 35);
inline bool may_razor(const Node& node) {
  constexpr int kMaxDepth = 3;
  return node.depth <= kMaxDepth && !is_mate(node.alpha) &&
         node.estimate + kRazorMargin + kRazorMarginPerPly * node.depth * node.depth < node.alpha;
}

// With only pawns left, passing may beat every legal move, so it would prove nothing.
ROOKERY_TUNABLE(kNullMoveLead, 92, 25);
ROOKERY_TUNABLE(kNullMoveLeadPerPly, 9, 3);
inline bool may_try_null_move(const Node& node, bool has_officers) {
  constexpr int kMinDepth = 3;
  const Score lead = std::max(kNullMoveLead - kNullMoveLeadPerPly * node.depth, 0);
  return node.depth >= kMinDepth && node.is_cut && has_officers && !is_mate(node.beta) &&
         node.estimate >= node.beta + lead;
}

ROOKERY_TUNABLE(kNullMoveReduction, 4450, 500);
ROOKERY_TUNABLE(kNullMoveReductionPerPly, 339, 50);
ROOKERY_TUNABLE(kNullMoveSurplusPerPly, 165, 30);
inline int null_move_reduction(const Node& node) {
  return (kNullMoveReduction + kNullMoveReductionPerPly * node.depth) / kPly +
         std::min((node.estimate - node.beta) / kNullMoveSurplusPerPly, 3);
}

// In zugzwang a pass is better than any move. Where that is likely, or the subtree at stake is
// large, a shallow search of the real moves has to agree.
inline bool must_verify_null_move(int reduced_depth, int officers) {
  return reduced_depth >= (officers <= 2 ? 2 : 6);
}

// A good capture that beats beta by this much at a much lower depth will beat it at the full one.
ROOKERY_TUNABLE(kProbcutMargin, 165, 30);
ROOKERY_TUNABLE(kProbcutMarginIfImproving, 44, 18);
inline constexpr int kProbcutReduction = 4;
inline bool may_try_probcut(const Node& node) {
  return node.depth > kProbcutReduction && !is_mate(node.beta);
}
inline Score probcut_margin(const Node& node) {
  return kProbcutMargin - kProbcutMarginIfImproving * int(node.improving);
}

// The remembered move refuted this position at nearly this depth. If no other comes close, the line
// hangs on it, and it deserves a deeper look.
inline constexpr int kSingularDepth = 5;
inline bool may_be_singular(const Node& node, const Recollection& known, int root_depth) {
  return node.depth >= kSingularDepth + int(node.was_pv) && node.ply < 2 * root_depth &&
         known.depth >= node.depth - 3 && known.bound >= Bound::Lower && !is_mate(known.score);
}
ROOKERY_TUNABLE(kSingularMargin, 17, 4);
inline Score singular_margin(int depth) {
  return depth * kSingularMargin / 16;
}
/// Beyond that margin, for a second ply and for a quiet move's third.
ROOKERY_TUNABLE(kVerySingular, 18, 6);
ROOKERY_TUNABLE(kUtterlySingular, 95, 20);
inline constexpr int kMostDoubleExtensions = 8;

// With no remembered move to try first, a full-depth search would be slow. A shallower one
// supplies that move for the next iteration.
inline bool lacks_guidance(const Node& node, bool has_remembered_move) {
  constexpr int kMinDepth = 4;
  return node.depth >= kMinDepth && !has_remembered_move && (node.is_pv || node.is_cut);
}

// Ordering is good enough that a quiet move this late hardly ever turns out best.
ROOKERY_TUNABLE(kMovesTried, 30, 10);
ROOKERY_TUNABLE(kMovesTriedByDepth, 9, 2);
ROOKERY_TUNABLE(kMovesTriedIfImproving, 59, 14);
ROOKERY_TUNABLE(kMovesTriedByDepthIfImproving, 16, 3);
inline bool is_too_late(const Node& node, int moves_tried) {
  const int square = node.depth * node.depth;
  return 16 * moves_tried >= (node.improving
                                  ? kMovesTriedIfImproving + kMovesTriedByDepthIfImproving * square
                                  : kMovesTried + kMovesTriedByDepth * square);
}

// No quiet move gains this much in so few plies, and no capture this much beyond its victim.
ROOKERY_TUNABLE(kQuietGain, 86, 22);
ROOKERY_TUNABLE(kQuietGainPerPly, 61, 15);
ROOKERY_TUNABLE(kGainByHistory, 35, 14);
ROOKERY_TUNABLE(kCaptureGain, 185, 40);
ROOKERY_TUNABLE(kCaptureGainPerPly, 140, 30);
inline bool is_futile(const Node& node, const Candidate& move, int reduced_depth, Score victim) {
  constexpr int kMaxDepth = 8;
  const Score gain = move.is_quiet ? kQuietGain + kQuietGainPerPly * reduced_depth
                                   : victim + kCaptureGain + kCaptureGainPerPly * reduced_depth;
  return reduced_depth <= kMaxDepth && !node.in_check && !move.gives_check &&
         node.estimate + gain + move.history * kGainByHistory / 8192 <= node.alpha;
}

// A move that has failed this often nearby will fail here too.
ROOKERY_TUNABLE(kBadHistoryPerPly, 4828, 900);
inline bool has_bad_record(const Node& node, const Candidate& move) {
  constexpr int kMaxDepth = 5;
  return node.depth <= kMaxDepth && move.is_quiet && !move.gives_check &&
         move.history < -kBadHistoryPerPly * node.depth;
}

// The deeper the search, the larger the sacrifice that it could justify. A check counts as noisy.
ROOKERY_TUNABLE(kQuietLoss, 16, 5);
ROOKERY_TUNABLE(kNoisyLoss, 101, 18);
ROOKERY_TUNABLE(kLossByHistory, 19, 6);
inline Score tolerable_loss(const Node& node, const Candidate& move, int reduced_depth) {
  if (move.is_quiet && !move.gives_check) return kQuietLoss * reduced_depth * reduced_depth;
  return std::max(kNoisyLoss * node.depth + move.history * kLossByHistory / kPly, 0);
}

/// In quiescence, what a capture may win beyond the piece taken, and may lose in its exchange.
ROOKERY_TUNABLE(kDeltaMargin, 159, 30);
ROOKERY_TUNABLE(kQuiescenceLoss, 33, 30);
/// After so many, only a recapture or a promotion is tried.
inline constexpr int kQuiescenceMoves = 2;

ROOKERY_TUNABLE(kAspirationWindow, 18, 3);
inline constexpr int kAspirationMinDepth = 4;

// What a move's history gains when it refutes a line, and loses when a later move does.
ROOKERY_TUNABLE(kBonusPerPly, 329, 50);
ROOKERY_TUNABLE(kBonusOffset, 117, 50);
ROOKERY_TUNABLE(kLargestBonus, 2308, 400);
ROOKERY_TUNABLE(kPenaltyPerPly, 320, 60);
ROOKERY_TUNABLE(kPenaltyOffset, 144, 50);
ROOKERY_TUNABLE(kLargestPenalty, 1688, 350);
inline int history_bonus(int depth) {
  return std::min<int>(kBonusPerPly * depth - kBonusOffset, kLargestBonus);
}
inline int history_penalty(int depth) {
  return std::min<int>(kPenaltyPerPly * depth - kPenaltyOffset, kLargestPenalty);
}
/// In 64ths of that bonus, for a move to which no answer was found where one was expected.
ROOKERY_TUNABLE(kUnansweredBonus, 67, 18);
/// For each centipawn by which a quiet move raises the static evaluation.
ROOKERY_TUNABLE(kGainBonus, 12, 4);
ROOKERY_TUNABLE(kUsualGain, -22, 14);

// What the order of moves adds to their histories.
ROOKERY_TUNABLE(kCheckMerit, 7600, 2000);
ROOKERY_TUNABLE(kEscapeMerit, 6604, 2200);
ROOKERY_TUNABLE(kDangerDemerit, 8990, 2200);
ROOKERY_TUNABLE(kMeritPerCentipawn, 22, 5);
/// A capture with a good record may lose this much, for each 1024 of merit, and still come early.
ROOKERY_TUNABLE(kEarlyCaptureLoss, 12, 5);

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
ROOKERY_TUNABLE(kQuietReduction, 969, 220);
ROOKERY_TUNABLE(kNoisyReduction, -123, 250);
ROOKERY_TUNABLE(kReductionByLateness, 58, 7);
ROOKERY_TUNABLE(kReductionByQuietHistory, 91, 22);
ROOKERY_TUNABLE(kReductionByNoisyHistory, 153, 40);
inline int reduction_by_order(const Node& node, const Candidate& move) {
  const int lateness =
      detail::kLog[std::min(node.depth, 63)] * detail::kLog[std::min(move.moves_tried + 1, 63)];
  return lateness * kReductionByLateness / 64 +
         (move.is_quiet ? kQuietReduction - move.history * kReductionByQuietHistory / kPly
                        : kNoisyReduction - move.history * kReductionByNoisyHistory / kPly);
}

ROOKERY_TUNABLE(kReductionIfCut, 1441, 280);
ROOKERY_TUNABLE(kReductionUnlessImproving, 516, 240);
ROOKERY_TUNABLE(kReductionIfCaptureIsBest, 898, 260);
ROOKERY_TUNABLE(kReductionIfOftenRefuted, 679, 260);
ROOKERY_TUNABLE(kReliefIfPv, 738, 260);
ROOKERY_TUNABLE(kReliefIfOncePv, 943, 260);
ROOKERY_TUNABLE(kReliefIfCheck, 1034, 260);
ROOKERY_TUNABLE(kReliefByDoubt, 8, 3);
ROOKERY_TUNABLE(kRelief, 264, 200);
inline int late_move_reduction(const Node& node, const Candidate& move) {
  const int more = kReductionIfCut * int(node.is_cut) +
                   kReductionUnlessImproving * int(!node.improving) +
                   kReductionIfCaptureIsBest * int(node.remembers_a_capture) +
                   kReductionIfOftenRefuted * int(move.refutations > 2);
  const int less = kRelief + kReliefIfPv * int(node.is_pv) + kReliefIfOncePv * int(node.was_pv) +
                   kReliefIfCheck * int(move.gives_check) + kReliefByDoubt * node.doubt;
  return (reduction_by_order(node, move) + more - less) / kPly;
}

// A reduced move that beats the best so far by much is searched again a ply deeper than usual, and
// one that barely does a ply less.
ROOKERY_TUNABLE(kSurprise, 39, 12);
ROOKERY_TUNABLE(kNoSurprise, 9, 4);
inline int depth_after_surprise(int depth, Score surplus) {
  return depth + int(surplus > kSurprise + 2 * depth) - int(surplus < kNoSurprise);
}

}  // namespace rookery::pruning
