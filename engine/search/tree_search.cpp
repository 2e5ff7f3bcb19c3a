#include "search/tree_search.hpp"

#include "rules/legal_moves.hpp"
#include "search/static_exchange.hpp"

namespace rookery {
namespace {

constexpr std::uint64_t kNodesBetweenChecks = 1024;

/// A shallower result is quicker to find again than to fetch from the host.
constexpr int kShallowestShared = 3;

constexpr Bound bound_of(Score score, Score alpha, Score beta) {
  if (score >= beta) return Bound::Lower;
  return score > alpha ? Bound::Exact : Bound::Upper;
}

}  // namespace

void TreeSearch::forget() {
  leaf_table_.clear();
  correction_.clear();
  history_.clear();
}

void TreeSearch::begin(const SearchRequest& request, SearchHost& host) {
  host_ = &host;
  started_ = host.now();
  node_limit_ = request.budget.nodes;
  deadline_ = request.budget.deadline();
  position_ = request.line.position();
  nodes_ = 0;
  nodes_by_target_ = {};
  may_stop_ = stopped_ = false;
  shared_table_ = host.shared_table();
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
                  .was_pv = true,
                  .improving = true};
  root_depth_ = depth;
  unpruned_plies_ = pruning::unpruned_plies(depth);
  const bool reducible = moves_tried > 2 && !is_noisy(position_, move);
  const std::uint64_t before = nodes_;
  const Score score = search_move(
      root, move, moves_tried,
      {.reduction = reducible ? pruning::late_move_reduction(root, moves_tried, 0) : 0});
  nodes_by_target_[move.to().ordinal()] += nodes_ - before;
  return score;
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

  const Recollection known = recall(node);
  // Close to the fifty-move limit, a score from another path may no longer be reachable.
  if (!node.is_pv && known.depth >= node.depth && known.settles(node.beta) &&
      position_.halfmove_clock() < 90) {
    return known.score;
  }

  node.in_check = position_.in_check();
  node.was_pv = node.is_pv || known.was_pv;
  const Score evaluation = node.in_check ? kNoEvaluation : evaluate(known, table_);
  frame.evaluation = node.in_check ? kNoEvaluation : corrected(evaluation);
  frames_[node.ply + 1].killer = {};
  if (!node.in_check) {
    node.improving = node.ply >= 2 && frame.evaluation > frames_[node.ply - 2].evaluation;
    node.estimate = known.settles(frame.evaluation) ? known.score : frame.evaluation;
    if (const auto score = cut_short(node, known)) return *score;
  }
  if (pruning::lacks_guidance(node, bool(known.move))) --node.depth;
  int extension = 0;
  if (const auto score = test_singularity(node, known, extension)) return *score;

  const Best best = search_moves(node, known.move, extension);
  if (stopped_) return kDraw;
  if (best.score == -kInfinite) return node.in_check ? mated_in(node.ply) : kDraw;
  const Bound bound = bound_of(best.score, node.alpha, node.beta);
  remember(node, {best.move, best.score, evaluation, node.depth, bound, node.was_pv});
  learn_correction(node, best, bound);
  return best.score;
}

/// Tries to settle a node without searching its moves.
std::optional<Score> TreeSearch::cut_short(const Node& node, const Recollection& known) {
  if (node.is_pv || node.ply <= unpruned_plies_) return std::nullopt;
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

std::optional<Score> TreeSearch::try_probcut(const Node& node, const Recollection& known) {
  const Score bar = node.beta + pruning::kProbcutMargin;
  const int depth = node.depth - pruning::kProbcutReduction;
  if (!pruning::may_try_probcut(node) || (known.depth > depth && known.score < bar))
    return std::nullopt;
  MovePicker picker(position_, history_at(node.ply), {known.move});
  picker.skip_quiet_moves();
  picker.skip_losing_captures();
  while (const Move move = picker.next()) {
    if (!exchange_reaches(position_, move, bar - frames_[node.ply].evaluation)) continue;
    const Position::State before = descend(node.ply, move);
    Score score = -quiesce(node.ply + 1, -bar, 1 - bar);
    if (score >= bar) score = -search({depth, node.ply + 1, -bar, 1 - bar, false, !node.is_cut});
    position_.unmake(move, before);
    if (score >= bar) return is_mate(score) ? score : score - pruning::kProbcutMargin;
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
    extension = doubles ? 2 : 1;
  } else if (others.beta >= node.beta && !node.is_pv) {
    return others.beta;
  } else if (known.score >= node.beta || node.is_cut) {
    extension = -1;
  }
  return std::nullopt;
}

/// `extension` is the remembered move's.
TreeSearch::Best TreeSearch::search_moves(Node node, Move remembered, int extension) {
  const History::View history = history_at(node.ply);
  MovePicker picker(position_, history, {remembered, frames_[node.ply].killer});
  const bool may_prune = node.ply > unpruned_plies_ && position_.officers(position_.turn());
  Failures failures;
  Best best;
  for (int tried = 0; const Move move = picker.next(); ++tried) {
    if (move == node.excluded) continue;
    const bool quiet = !is_noisy(position_, move);
    const int record =
        quiet ? history.of_quiet(position_, move) : history.of_noisy(position_, move);
    const int reduction = quiet ? pruning::late_move_reduction(node, tried, record)
                                : pruning::late_capture_reduction(node, tried, record);
    // Nothing is pruned until some move is known to escape mate.
    if (may_prune && best.score > -kMateBound) {
      if (pruning::is_too_late(node, tried) ||
          (quiet && pruning::is_futile(node, node.depth - reduction))) {
        picker.skip_quiet_moves();
      }
      if (!is_worth_searching(node, move, reduction, record)) continue;
    }
    const Score score =
        search_move(node, move, tried,
                    {tried > int(node.is_pv) ? reduction : 0, move == remembered ? extension : 0});
    if (stopped_) break;
    best.score = std::max(best.score, score);
    if (score > node.alpha) {
      best.move = move;
      node.alpha = score;
      if (node.is_pv) extend_line(node.ply, move);
    }
    if (score >= node.beta) {
      learn_from_cutoff(node, move, failures);
      break;
    }
    if (failures.count < failures.moves.size()) failures.moves[failures.count++] = move;
  }
  return best;
}

bool TreeSearch::is_worth_searching(const Node& node, Move move, int reduction, int history) const {
  if (is_noisy(position_, move))
    return exchange_reaches(position_, move, -pruning::tolerable_loss(node.depth, false));
  const int depth = std::max(node.depth - reduction, 1);
  return !pruning::has_bad_record(depth, history) &&
         exchange_reaches(position_, move, -pruning::tolerable_loss(depth, true));
}

/// The first move gets the full window. A later one need only be shown to be no better, which a
/// null window and a reduced depth do cheaply; if that fails, it is searched again.
Score TreeSearch::search_move(const Node& node, Move move, int moves_tried, Emphasis emphasis) {
  if (node.depth > 1) table_.prefetch(position_.likely_key_after(move));
  const Position::State before = descend(node.ply, move);
  const int ply = node.ply + 1;
  frames_[ply].double_extensions += int(emphasis.extension > 1);
  const int depth =
      node.depth - 1 + (emphasis.extension != 0 ? emphasis.extension : int(position_.in_check()));
  const auto probe = [&](int to_depth, bool is_cut) {
    return -search({to_depth, ply, -node.alpha - 1, -node.alpha, false, is_cut});
  };
  Score score = kInfinite;
  if (emphasis.reduction > 0 && depth > 1)
    score = probe(std::max(depth - emphasis.reduction, 1), true);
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
    best.score = corrected(evaluation);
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

// A capture that refutes says nothing about the quiet moves, which come after it.
void TreeSearch::learn_from_cutoff(const Node& node, Move move, const Failures& failures) {
  History::View history = history_at(node.ply);
  const int bonus = pruning::history_bonus(node.depth);
  const bool quiet = !is_noisy(position_, move);
  if (quiet) frames_[node.ply].killer = move;
  quiet ? history.reward_quiet(position_, move, bonus)
        : history.reward_noisy(position_, move, bonus);
  for (const Move failed : std::span(failures.moves).first(failures.count)) {
    if (is_noisy(position_, failed)) {
      history.reward_noisy(position_, failed, -bonus);
    } else if (quiet) {
      history.reward_quiet(position_, failed, -bonus);
    }
  }
}

// What a capture wins is no error of the evaluation's, and a bound shows one in its own direction.
void TreeSearch::learn_correction(const Node& node, const Best& best, Bound bound) {
  const Score error = best.score - frames_[node.ply].evaluation;
  if (node.in_check || is_mate(best.score) || (best.move && is_noisy(position_, best.move)) ||
      bound == (error > 0 ? Bound::Upper : Bound::Lower)) {
    return;
  }
  correction_.learn(position_, error, node.depth);
}

Recollection TreeSearch::recall(const Node& node) {
  const Key key = position_.key();
  const Recollection own = table_.recall(key, node.ply);
  if (shared_table_ == nullptr || node.depth < kShallowestShared || own.depth >= node.depth)
    return own;
  const Recollection shared =
      PackedEntry(shared_table_->read(std::uint32_t(key >> 32))).recall(key, node.ply);
  return shared.depth > own.depth ? shared : own;
}

void TreeSearch::remember(const Node& node, const Recollection& found) {
  const Key key = position_.key();
  table_.store(key, node.ply, found);
  if (shared_table_ != nullptr && found.depth >= kShallowestShared)
    shared_table_->write(std::uint32_t(key >> 32), PackedEntry(key, node.ply, found, 0).words());
}

Position::State TreeSearch::descend(int ply, Move move) {
  if (++nodes_ % kNodesBetweenChecks == 0 || nodes_ == node_limit_) check_budget();
  frames_[ply].arrival = move ? arrival_of(position_, move) : kNoArrival;
  const Position::State before = position_.advance(move);
  keys_[kGamePliesKept + ply + 1] = position_.key();
  frames_[ply + 1].reversible_plies =
      move ? std::min(frames_[ply].reversible_plies + 1, position_.halfmove_clock()) : 0;
  frames_[ply + 1].double_extensions = frames_[ply].double_extensions;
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
Score TreeSearch::corrected(Score evaluation) const {
  // Against a bare king the evaluation is a map of the way to mate, and is best left alone.
  if (!position_.pieces(White).several() || !position_.pieces(Black).several()) return evaluation;
  return evaluation * (256 - position_.halfmove_clock()) / 256 + correction_.of(position_);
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
