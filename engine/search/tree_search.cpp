#include "search/tree_search.hpp"

#include "rules/legal_moves.hpp"
#include "search/static_exchange.hpp"

namespace rookery {
namespace {

constexpr std::uint64_t kNodesBetweenChecks = 1024;

constexpr Bound bound_of(Score score, Score alpha, Score beta) {
  if (score >= beta) return Bound::Lower;
  return score > alpha ? Bound::Exact : Bound::Upper;
}

}  // namespace

void TreeSearch::forget() {
  table_.clear();
  leaf_table_.clear();
  history_.clear();
}

void TreeSearch::begin(const SearchRequest& request, SearchHost& host) {
  host_ = &host;
  started_ = host.now();
  node_limit_ = request.budget.nodes;
  deadline_ = request.budget.deadline();
  position_ = request.line.position();
  nodes_ = 0;
  may_stop_ = stopped_ = false;
  table_.age();
  for (Frame& frame : frames_) frame.killer = {};

  const std::vector<Key>& earlier = request.line.earlier_keys();
  const int kept = std::min({int(earlier.size()), position_.halfmove_clock(), kGamePliesKept});
  std::copy(earlier.end() - kept, earlier.end(), keys_.begin() + (kGamePliesKept - kept));
  keys_[kGamePliesKept] = position_.key();
  frames_[0].reversible_plies = kept;
  frames_[0].evaluation = position_.in_check() ? kNoEvaluation : evaluator_.evaluate(position_);
}

Score TreeSearch::search_root_move(Move move, int depth, Score alpha, Score beta, int moves_tried) {
  const Node root{.depth = depth,
                  .ply = 0,
                  .alpha = alpha,
                  .beta = beta,
                  .is_pv = true,
                  .is_cut = false,
                  .improving = true};
  unpruned_plies_ = pruning::unpruned_plies(depth);
  const bool reducible = moves_tried > 2 && !is_noisy(position_, move);
  return search_move(root, move, moves_tried,
                     reducible ? pruning::late_move_reduction(root, moves_tried, 0) : 0);
}

Score TreeSearch::search(Node node) {
  if (node.depth <= 0) return quiesce(node.ply, node.alpha, node.beta);
  Frame& frame = frames_[node.ply];
  frame.line_length = 0;
  if (stopped_ || is_draw(node.ply)) return kDraw;
  if (node.ply == kMaxPly) return evaluator_.evaluate(position_);

  // A mate already found nearer the root cannot be bettered from here.
  node.alpha = std::max(node.alpha, mated_in(node.ply));
  node.beta = std::min(node.beta, -mated_in(node.ply + 1));
  if (node.alpha >= node.beta) return node.alpha;

  const Recollection known = table_.recall(position_.key(), node.ply);
  // Close to the fifty-move limit, a score from another path may no longer be reachable.
  if (!node.is_pv && known.depth >= node.depth && known.settles(node.beta) &&
      position_.halfmove_clock() < 90) {
    return known.score;
  }

  node.in_check = position_.in_check();
  frame.evaluation = kNoEvaluation;
  frames_[node.ply + 1].killer = {};
  if (!node.in_check) {
    frame.evaluation = evaluate(known, table_);
    node.improving = node.ply >= 2 && frame.evaluation > frames_[node.ply - 2].evaluation;
    node.estimate = faded(frame.evaluation);
    if (known.settles(node.estimate)) node.estimate = known.score;
    if (const auto score = cut_short(node, known.move)) return *score;
  }
  if (pruning::lacks_guidance(node, bool(known.move))) --node.depth;

  const Best best = search_moves(node, known.move);
  if (stopped_) return kDraw;
  if (best.score == -kInfinite) return node.in_check ? mated_in(node.ply) : kDraw;
  table_.store(position_.key(), node.ply,
               {best.move, best.score, frame.evaluation, node.depth,
                bound_of(best.score, node.alpha, node.beta)});
  return best.score;
}

/// Tries to settle a node without searching its moves.
std::optional<Score> TreeSearch::cut_short(const Node& node, Move remembered) {
  if (node.is_pv || node.ply <= unpruned_plies_) return std::nullopt;
  if (pruning::is_reverse_futile(node)) return (node.estimate + node.beta) / 2;
  if (pruning::may_razor(node)) {
    const Score score = quiesce(node.ply, node.alpha, node.beta);
    if (score <= node.alpha) return score;
  }
  const bool just_passed = frames_[node.ply - 1].arrival == kNoArrival;
  if (just_passed ||
      !pruning::may_try_null_move(node, bool(position_.officers(position_.turn())))) {
    return std::nullopt;
  }
  const Position::State before = descend(node.ply, Move{});
  const int depth = node.depth - pruning::null_move_reduction(node);
  const Score score = -search({depth, node.ply + 1, -node.beta, -node.alpha, false, !node.is_cut});
  position_.unpass(before);
  if (score < node.beta) return std::nullopt;
  if (pruning::must_verify_null_move(depth)) {
    Node shallow = node;
    shallow.depth = depth;
    if (search_moves(shallow, remembered).score < node.beta) return std::nullopt;
  }
  return is_mate(score) ? node.beta : score;  // A mate that rests on a pass is not proven.
}

TreeSearch::Best TreeSearch::search_moves(Node node, Move remembered) {
  History::View history = history_at(node.ply);
  MovePicker picker(position_, history, {remembered, frames_[node.ply].killer});
  const bool may_prune = node.ply > unpruned_plies_ && position_.officers(position_.turn());
  std::array<Move, 32> failed_quiets;
  std::size_t failed = 0;
  Best best;
  for (int tried = 0; const Move move = picker.next(); ++tried) {
    const bool quiet = !is_noisy(position_, move);
    const int reduction =
        quiet ? pruning::late_move_reduction(node, tried, history.of(position_, move)) : 0;
    // Nothing is pruned until some move is known to escape mate.
    if (may_prune && best.score > -kMateBound) {
      if (pruning::is_too_late(node, tried) ||
          (quiet && pruning::is_futile(node, node.depth - reduction))) {
        picker.skip_quiet_moves();
      }
      if (!is_worth_searching(node, move, reduction)) continue;
    }
    const Score score = search_move(node, move, tried, tried > int(node.is_pv) ? reduction : 0);
    if (stopped_) break;
    best.score = std::max(best.score, score);
    if (score > node.alpha) {
      best.move = move;
      node.alpha = score;
      if (node.is_pv) extend_line(node.ply, move);
    }
    if (score >= node.beta) {
      if (quiet) learn_from_cutoff(node, move, {failed_quiets.data(), failed});
      break;
    }
    if (quiet && failed < failed_quiets.size()) failed_quiets[failed++] = move;
  }
  return best;
}

bool TreeSearch::is_worth_searching(const Node& node, Move move, int reduction) const {
  const int depth = std::max(node.depth - reduction, 1);
  return exchange_reaches(position_, move,
                          -pruning::tolerable_loss(depth, !is_noisy(position_, move)));
}

/// The first move gets the full window. A later one need only be shown to be no better, which a
/// null window and a reduced depth do cheaply; if that fails, it is searched again.
Score TreeSearch::search_move(const Node& node, Move move, int moves_tried, int reduction) {
  if (node.depth > 1) table_.prefetch(position_.likely_key_after(move));
  const Position::State before = descend(node.ply, move);
  const int ply = node.ply + 1;
  const int depth = position_.in_check() ? node.depth : node.depth - 1;
  const auto probe = [&](int to_depth, bool is_cut) {
    return -search({to_depth, ply, -node.alpha - 1, -node.alpha, false, is_cut});
  };
  Score score = kInfinite;
  if (reduction > 0 && depth > 1) score = probe(std::max(depth - reduction, 1), true);
  if (score > node.alpha && (moves_tried > 0 || !node.is_pv)) score = probe(depth, !node.is_cut);
  if (score > node.alpha && node.is_pv)
    score = -search({depth, ply, -node.beta, -node.alpha, true, false});
  position_.unmake(move, before);
  return score;
}

/// Plays out captures, so that no position is judged in the middle of an exchange.
Score TreeSearch::quiesce(int ply, Score alpha, Score beta) {
  frames_[ply].line_length = 0;
  if (stopped_ || is_draw(ply)) return kDraw;
  if (ply == kMaxPly) return evaluator_.evaluate(position_);
  const bool is_pv = beta - alpha > 1;
  const Recollection known = leaf_table_.recall(position_.key(), ply);
  if (!is_pv && known.settles(beta)) return known.score;

  const bool in_check = position_.in_check();
  Score evaluation = kNoEvaluation;
  Best best{mated_in(ply)};
  if (!in_check) {
    evaluation = evaluate(known, leaf_table_);
    best.score = faded(evaluation);
    if (best.score >= beta) return best.score;
  }
  const Score standing = best.score;
  MovePicker picker(position_, history_at(ply), {known.move});
  for (;;) {
    if (best.score > -kMateBound) picker.skip_quiet_moves();
    if (!in_check) picker.skip_losing_captures();
    const Move move = picker.next();
    if (!move) break;
    const Score floor = std::max(alpha, best.score);
    if (!in_check && move.kind() == Move::Plain &&
        standing + kExchangeValues[position_.at(move.to()).role()] + pruning::kDeltaMargin <=
            floor) {
      continue;
    }
    const Position::State before = descend(ply, move);
    const Score score = -quiesce(ply + 1, -beta, -floor);
    position_.unmake(move, before);
    if (stopped_) return kDraw;
    if (score > floor && is_pv) extend_line(ply, move);
    if (score > best.score) best = {score, score > alpha ? move : Move{}};
    if (score >= beta) break;
  }
  leaf_table_.store(
      position_.key(), ply,
      {best.move, best.score, evaluation, 0, best.score >= beta ? Bound::Lower : Bound::Upper});
  return best.score;
}

void TreeSearch::learn_from_cutoff(const Node& node, Move move,
                                   std::span<const Move> failed_quiets) {
  frames_[node.ply].killer = move;
  History::View history = history_at(node.ply);
  const int bonus = pruning::history_bonus(node.depth);
  history.reward(position_, move, bonus);
  for (const Move failed : failed_quiets) history.reward(position_, failed, -bonus);
}

Position::State TreeSearch::descend(int ply, Move move) {
  if (++nodes_ % kNodesBetweenChecks == 0 || nodes_ == node_limit_) check_budget();
  frames_[ply].arrival = move ? arrival_of(position_, move) : kNoArrival;
  const Position::State before = position_.advance(move);
  keys_[kGamePliesKept + ply + 1] = position_.key();
  frames_[ply + 1].reversible_plies =
      move ? std::min(frames_[ply].reversible_plies + 1, position_.halfmove_clock()) : 0;
  return before;
}

bool TreeSearch::is_draw(int ply) const {
  if (position_.halfmove_clock() >= 100) return !is_checkmate(position_);
  // One repetition inside the search is enough: whoever chose it can choose it again. A position
  // from the game itself has to come a third time.
  int earlier = 0;
  for (int back = 4; back <= frames_[ply].reversible_plies; back += 2) {
    if (keys_[kGamePliesKept + ply - back] == position_.key() && (back < ply || ++earlier == 2))
      return true;
  }
  return !(position_.pieces(Pawn) | position_.straight_sliders()) &&
         position_.occupied().count() <= 3;
}

History::View TreeSearch::history_at(int ply) {
  return history_.after(
      {frames_[ply - 1].arrival, ply >= 2 ? frames_[ply - 2].arrival : kNoArrival});
}

Score TreeSearch::evaluate(const Recollection& known, TranspositionTable& table) {
  if (known.evaluation != kNoEvaluation) return known.evaluation;
  const Score evaluation = evaluator_.evaluate(position_);
  table.store_evaluation(position_.key(), evaluation);
  return evaluation;
}

/// An advantage counts for less as the fifty-move draw nears, which urges the leader to progress.
Score TreeSearch::faded(Score evaluation) const {
  return evaluation * (256 - position_.halfmove_clock()) / 256;
}

void TreeSearch::extend_line(int ply, Move move) {
  Frame& frame = frames_[ply];
  const Frame& below = frames_[ply + 1];
  frame.line[0] = move;
  std::copy_n(below.line.begin(), below.line_length, frame.line.begin() + 1);
  frame.line_length = below.line_length + 1;
}

void TreeSearch::check_budget() {
  stopped_ =
      may_stop_ && ((node_limit_ && nodes_ >= *node_limit_) ||
                    (deadline_ && elapsed() >= *deadline_) || host_->wants_stop() || stopped_);
}

}  // namespace rookery
