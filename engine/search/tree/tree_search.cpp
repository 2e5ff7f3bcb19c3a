#include "search/tree/tree_search.hpp"

#include "rules/legal_moves.hpp"
#include "search/static_exchange.hpp"

namespace rookery {
namespace {

constexpr std::uint64_t kNodesBetweenChecks = 1024;

/// A shallower result is quicker to find again than to fetch from the host.
constexpr int kShallowestShared = 3;

/// Above any evaluation.
constexpr Score kTableWin = 10'000;

constexpr Bound bound_of(Score score, Score alpha, Score beta) {
  if (score >= beta) return Bound::Lower;
  return score > alpha ? Bound::Exact : Bound::Upper;
}

}  // namespace

void TreeSearch::forget() {
  correction_.clear();
  history_.clear();
}

bool TreeSearch::use(const network::Network& net) {
  if (&evaluator_.net() == &net) return false;
  evaluator_ = Evaluator(net);
  return true;
}

void TreeSearch::begin(const SearchRequest& request, SearchHost& host, const EndingTables* tables) {
  tables_ = tables;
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
  frames_[0].evaluation = position_.in_check()
                              ? kNoEvaluation
                              : corrected(evaluator_.evaluate(position_), correction_at(0));
  focus_history(0);
}

int TreeSearch::merit_of_root_move(Move move) const {
  constexpr int kAboveAnyHistory = 1 << 20;
  const pruning::Candidate facts = candidate({}, move, 0);
  if (!exchange_reaches(position_, move, 0)) return facts.history - kAboveAnyHistory;
  return facts.is_quiet ? facts.history : kAboveAnyHistory + material_won(position_, move);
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
  unpruned_plies_ = pruning::unpruned_plies(depth, alpha);
  if (moves_tried == 0) frames_[1].refutations = 0;
  frames_[2].refutations = 0;
  const int reduction =
      moves_tried > 1 ? pruning::late_move_reduction(root, candidate(root, move, moves_tried)) : 0;
  const std::uint64_t before = nodes_;
  const Score score = search_move(root, move, moves_tried, {reduction, 0, alpha});
  nodes_by_target_[move.to().ordinal()] += nodes_ - before;
  return score;
}

/// The tables tell a result but no way to it, so a win is searched on while a mate would matter.
Score TreeSearch::search(const Node& node) {
  const auto wdl = tables_ != nullptr && position_.halfmove_clock() == 0 ? tables_->wdl(position_)
                                                                         : std::nullopt;
  if (!wdl) return search_unknown(node);
  frames_[node.ply].line_length = 0;
  if (std::abs(*wdl) < 2) return kDraw;
  const Score win = kTableWin - node.ply;
  if (*wdl > 0) return win >= node.beta ? win : std::max(search_unknown(node), win);
  return -win <= node.alpha ? -win : std::min(search_unknown(node), -win);
}

Score TreeSearch::search_unknown(Node node) {
  if (node.depth <= 0) return quiesce(node.ply, node.alpha, node.beta);
  frames_[node.ply].line_length = 0;
  if (stopped_ || is_draw(node.ply)) return kDraw;
  if (node.ply == kMaxPly) return evaluator_.evaluate(position_);
  node.depth = std::min(node.depth, kMaxPly);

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

  const Score evaluation = assess(node, known);
  frames_[node.ply + 1].killer = {};
  frames_[node.ply + 2].refutations = 0;
  if (const auto score = cut_short(node, known)) return *score;
  if (pruning::lacks_guidance(node, bool(known.move))) --node.depth;
  int extension = 0;
  if (const auto score = test_singularity(node, known, extension)) return *score;

  const Best best = search_moves(node, known.move, extension);
  if (stopped_) return kDraw;
  if (best.score == -kInfinite) return node.in_check ? mated_in(node.ply) : kDraw;
  const Bound bound = bound_of(best.score, node.alpha, node.beta);
  remember(node, {best.move, best.score, evaluation, node.depth, bound, node.was_pv});
  if (bound == Bound::Upper) learn_from_no_answer(node);
  learn_correction(node, best, bound);
  return best.score;
}

/// Fills in what the pruning rules know of a node. Returns its evaluation, not yet corrected.
Score TreeSearch::assess(Node& node, const Recollection& known) {
  Frame& frame = frames_[node.ply];
  node.in_check = position_.in_check();
  node.was_pv = node.is_pv || known.was_pv;
  node.remembers_a_capture = known.move && is_noisy(position_, known.move);
  if (node.in_check) return frame.evaluation = kNoEvaluation;

  const Score evaluation = evaluate(known);
  const Score correction = correction_at(node.ply);
  frame.evaluation = corrected(evaluation, correction);
  node.doubt = std::abs(correction);
  node.estimate = known.settles(frame.evaluation) ? known.score : frame.evaluation;
  node.improving = node.ply >= 2 && frame.evaluation > frames_[node.ply - 2].evaluation;
  if (Frame& parent = frames_[node.ply - 1]; parent.evaluation != kNoEvaluation) {
    const Score gain = -frame.evaluation - parent.evaluation;
    node.depth = pruning::depth_in_hindsight(node, gain);
    learn_from_gain(parent, gain);
  }
  return evaluation;
}

/// `extension` is the remembered move's.
TreeSearch::Best TreeSearch::search_moves(Node node, Move remembered, int extension) {
  MovePicker picker(position_, history_, &focus_history(node.ply),
                    {remembered, frames_[node.ply].killer});
  const bool may_prune = node.ply > unpruned_plies_ && position_.officers(position_.turn());
  Failures failures;
  Best best;
  for (int tried = 0; const Move move = picker.next(); ++tried) {
    if (move == node.excluded) continue;
    const pruning::Candidate facts = candidate(node, move, tried);
    // Nothing is pruned until some move is known to escape mate.
    if (may_prune && best.score > -kMateBound) {
      if (pruning::is_too_late(node, tried)) picker.skip_quiet_moves();
      if (!is_worth_searching(node, move, facts)) continue;
    }
    const Emphasis emphasis{tried > 0 ? pruning::late_move_reduction(node, facts) : 0,
                            move == remembered ? extension : 0, best.score};
    const Score score = search_move(node, move, tried, emphasis);
    if (stopped_) break;
    best.score = std::max(best.score, score);
    if (score > node.alpha) {
      best.move = move;
      node.alpha = score;
      if (node.is_pv) extend_line(node.ply, move);
    }
    if (score >= node.beta) {
      ++frames_[node.ply].refutations;
      break;
    }
    if (move != best.move && failures.count < failures.moves.size())
      failures.moves[failures.count++] = move;
  }
  if (best.move && !stopped_) learn_from_cutoff(node, best.move, failures);
  return best;
}

pruning::Candidate TreeSearch::candidate(const Node& node, Move move, int moves_tried) const {
  const History::View& history = frames_[node.ply].history;
  const bool is_quiet = !is_noisy(position_, move);
  return {.moves_tried = moves_tried,
          .is_quiet = is_quiet,
          .gives_check = history.threats().gives_check(position_.at(move.from()).role(), move.to()),
          .history = is_quiet ? history.of(move, arrival_of(position_, move))
                              : history_.of_noisy(position_, move),
          .refutations = frames_[node.ply + 1].refutations};
}

bool TreeSearch::is_worth_searching(const Node& node, Move move,
                                    const pruning::Candidate& facts) const {
  using namespace pruning;
  const int depth = std::max(node.depth - reduction_by_order(node, facts) / kPly, 0);
  return !has_bad_record(node, facts) &&
         !is_futile(node, facts, depth, material_won(position_, move)) &&
         exchange_reaches(position_, move, -tolerable_loss(node, facts, depth));
}

/// The first move gets the full window. A later one need only be shown to be no better, which a
/// null window and a reduced depth do cheaply; if that fails, it is searched again.
Score TreeSearch::search_move(const Node& node, Move move, int moves_tried, Emphasis emphasis) {
  const Position::State before = descend(node.ply, move, !is_noisy(position_, move));
  const int ply = node.ply + 1;
  frames_[ply].double_extensions += int(emphasis.extension > 1);
  int depth = node.depth - 1 + emphasis.extension;
  const auto probe = [&](int reduction, bool is_cut) {
    return -search(
        {depth - reduction, ply, -node.alpha - 1, -node.alpha, false, is_cut, reduction});
  };
  Score score = kInfinite;
  bool needs_probe = moves_tried > 0 || !node.is_pv;
  if (const int reduction = std::min(emphasis.reduction, depth - 1); reduction > 0) {
    score = probe(reduction, true);
    const int reduced_depth = depth - reduction;
    if (score > node.alpha) depth = pruning::depth_after_surprise(depth, score - emphasis.to_beat);
    needs_probe = score > node.alpha && depth > reduced_depth;
  }
  if (needs_probe) score = probe(0, !node.is_cut);
  if (score > node.alpha && node.is_pv)
    score = -search({depth, ply, -node.beta, -node.alpha, true, false});
  position_.unmake(move, before);
  return score;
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

Position::State TreeSearch::descend(int ply, Move move, bool move_learns) {
  if (++nodes_ % kNodesBetweenChecks == 0 || nodes_ == node_limit_) check_budget();
  if (move) table_.prefetch(position_.likely_key_after(move));
  frames_[ply].move = move;
  frames_[ply].move_learns = move_learns;
  frames_[ply].arrival = move ? arrival_of(position_, move) : kNoArrival;
  const Position::State before = position_.advance(move);
  keys_[kGamePliesKept + ply + 1] = position_.key();
  frames_[ply + 1].reversible_plies =
      move ? std::min(frames_[ply].reversible_plies + 1, position_.halfmove_clock()) : 0;
  frames_[ply + 1].double_extensions = frames_[ply].double_extensions;
  return before;
}

bool TreeSearch::is_draw(int ply) const {
  if (position_.halfmove_clock() >= kFiftyMoves) return !is_checkmate(position_);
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

const History::View& TreeSearch::focus_history(int ply) {
  history_.focus(frames_[ply].history, position_,
                 {arrival_before(ply, 1), arrival_before(ply, 2), arrival_before(ply, 4)});
  return frames_[ply].history;
}

Score TreeSearch::evaluate(const Recollection& known) {
  if (known.evaluation != kNoEvaluation) return known.evaluation;
  const Score evaluation = evaluator_.evaluate(position_);
  table_.store_evaluation(position_.key(), evaluation);
  return evaluation;
}

Correction::Places TreeSearch::correction_places(int ply) const {
  return Correction::places_of(position_, arrival_before(ply, 1), arrival_before(ply, 2));
}

/// An advantage counts for less as the fifty-move draw nears, which urges the leader to progress.
Score TreeSearch::corrected(Score evaluation, Score correction) const {
  // Against a bare king the evaluation is a map of the way to mate, and is best left alone.
  if (!position_.pieces(White).several() || !position_.pieces(Black).several()) return evaluation;
  return evaluation * (256 - position_.halfmove_clock()) / 256 + correction;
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
      may_stop_ && ((node_limit_ && nodes_ >= *node_limit_) || host_->wants_stop() ||
                    (deadline_ && elapsed() >= *deadline_ && !host_->is_pondering()) || stopped_);
}

}  // namespace rookery
