// The search at the ends of the lines.

#include "search/tree/tree_search.hpp"

namespace rookery {

/// Plays out captures, so that no position is judged in the middle of an exchange.
Score TreeSearch::quiesce(int ply, Score alpha, Score beta) {
  frames_[ply].line_length = 0;
  if (stopped_ || is_draw(ply)) return kDraw;
  if (ply == kMaxPly) return evaluator_.evaluate(position_);
  const bool is_pv = beta - alpha > 1;
  const Recollection known = table_.recall(position_.key(), ply);
  if (!is_pv && known.settles(beta) && position_.halfmove_clock() < 90) return known.score;

  const bool in_check = position_.in_check();
  Score evaluation = kNoEvaluation;
  Score standing = kNoEvaluation;
  Best best{mated_in(ply)};
  if (!in_check) {
    evaluation = evaluate(known);
    standing = corrected(evaluation, correction_at(ply));
    // A principal variation has to show the captures that its score rests on.
    const bool knows_better = !is_pv && known.settles(standing) && !is_mate(known.score);
    best.score = knows_better ? known.score : standing;
    if (best.score >= beta) return is_pv || is_mate(beta) ? best.score : (best.score + beta) / 2;
  }
  MovePicker picker(position_, history_, in_check ? &focus_history(ply) : nullptr, {known.move});
  if (!in_check) picker.ignore_exchanges();
  for (int tried = 0; const Move move = picker.next();) {
    const Score floor = std::max(alpha, best.score);
    if (best.score > -kMateBound) {
      const bool is_optional =
          move.to() != frames_[ply - 1].move.to() && move.kind() != Move::Promotion;
      if (is_optional && tried >= pruning::kQuiescenceMoves) continue;
      const Score hope = standing + pruning::kDeltaMargin;
      if (is_optional && !in_check && hope <= floor &&
          !exchange_reaches(position_, move, floor - hope)) {
        best.score = std::max(best.score, std::min(hope + material_won(position_, move), floor));
        continue;
      }
      if (!exchange_reaches(position_, move, -pruning::kQuiescenceLoss)) continue;
    }
    ++tried;
    const Position::State before = descend(ply, move);
    const Score score = -quiesce(ply + 1, -beta, -floor);
    position_.unmake(move, before);
    if (stopped_) return kDraw;
    if (score > floor && is_pv) extend_line(ply, move);
    if (score > best.score) best = {score, score > alpha ? move : Move{}};
    if (score >= beta) break;
    if (best.score > -kMateBound) picker.skip_quiet_moves();
  }
  table_.store(position_.key(), ply,
               {best.move, best.score, evaluation, 0,
                best.score >= beta ? Bound::Lower : Bound::Upper, known.was_pv});
  return best.score;
}

}  // namespace rookery
