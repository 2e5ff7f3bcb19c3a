#include "search/searcher.hpp"

#include <algorithm>
#include <atomic>
#include <limits>
#include <span>

#include "base/short_sort.hpp"
#include "rules/legal_moves.hpp"
#include "search/calibration.hpp"
#include "search/tree_search.hpp"

namespace rookery {
namespace {

std::vector<ScoredLine> root_lines(const SearchRequest& request) {
  const auto& only = request.root_moves;
  std::vector<ScoredLine> lines;
  for (const Move move : legal_moves(request.line.position())) {
    if (!only.empty() && std::find(only.begin(), only.end(), move) == only.end()) continue;
    lines.emplace_back().moves.reserve(kMaxPly + 1);
    lines.back().moves.push_back(move);
  }
  return lines;
}

/// Brings the best of `lines` to the front, and returns its score or a bound on it.
Score search_root(TreeSearch& tree, std::span<ScoredLine> lines, int depth, Score alpha,
                  Score beta) {
  Score best = -kInfinite;
  for (auto line = lines.begin(); line != lines.end() && best < beta; ++line) {
    const Score score =
        tree.search_root_move(line->moves[0], depth, alpha, beta, int(line - lines.begin()));
    if (tree.stopped()) break;
    best = std::max(best, score);
    if (score <= alpha) continue;
    alpha = line->score = score;
    // A score above the window comes with a stump of a line, and the budget may end before it has
    // grown back.
    if (score < beta || tree.continuation().size() >= line->moves.size()) {
      line->moves.resize(1);
      line->moves.insert(line->moves.end(), tree.continuation().begin(), tree.continuation().end());
    }
    std::rotate(lines.begin(), line, line + 1);
  }
  return best;
}

/// A narrow window round the last score cuts more; it is widened until the score falls inside.
void search_with_aspiration(TreeSearch& tree, std::span<ScoredLine> lines, int depth) {
  Score margin = depth >= pruning::kAspirationMinDepth ? pruning::kAspirationWindow : 2 * kInfinite;
  Score alpha = std::max(lines[0].score - margin, -kInfinite);
  Score beta = std::min(lines[0].score + margin, kInfinite);
  for (;; margin += margin / 2) {
    const Score score = search_root(tree, lines, depth, alpha, beta);
    if (tree.stopped() || (score > alpha && score < beta)) return;
    if (score <= alpha) {
      alpha = std::max(score - margin, -kInfinite);
    } else {
      beta = std::min(score + margin, kInfinite);
    }
  }
}

/// A best move that keeps changing deserves more time and a settled one less. So does one that took
/// most of the effort, because that means that its rivals were easy to refute.
bool has_thought_enough(const Budget& budget, Milliseconds elapsed, int stable_iterations,
                        int percent_of_effort) {
  constexpr std::array kPercent = {170, 130, 110, 95, 85, 75};
  const int percent = kPercent[std::min<std::size_t>(stable_iterations, kPercent.size() - 1)] *
                      (200 - percent_of_effort * 4 / 3) / 100;
  const auto target = budget.target_time();
  return target && elapsed * 100 >= *target * percent;
}

/// Looking far beyond a mate finds no shorter one.
bool is_settled_mate(Score score, int depth) {
  return is_mate(score) && depth >= 2 * (kMate - std::abs(score)) + 8;
}

SearchReport deepen(TreeSearch& tree, const SearchRequest& request, SearchHost& host) {
  constexpr int kDepthForOnlyMove = 8;
  const Budget& budget = request.budget;
  std::vector<ScoredLine> lines = root_lines(request);
  SearchReport report;
  if (lines.empty()) return report;
  const auto wanted = std::clamp<std::ptrdiff_t>(request.lines, 1, std::ssize(lines));
  tree.begin(request, host);

  int stable_iterations = 0;
  for (int depth = 1; depth <= std::clamp(budget.depth, 1, Budget::kDeepest); ++depth) {
    const Move favourite = lines[0].moves[0];
    for (std::ptrdiff_t rank = 0; rank < wanted && !tree.stopped(); ++rank) {
      search_with_aspiration(tree, std::span(lines).subspan(rank), depth);
    }
    // Scores of different depths cannot be ranked, but a lone line may take an unfinished gain.
    if (tree.stopped() && wanted > 1) break;
    short_sort(lines.begin(), lines.begin() + wanted,
               [](const ScoredLine& a, const ScoredLine& b) { return a.score > b.score; });
    report.lines.assign(lines.begin(), lines.begin() + wanted);
    for (ScoredLine& line : report.lines) line.score = calibration::to_reported(line.score);
    if (tree.stopped()) break;
    report.depth = depth;
    report.nodes = tree.nodes();
    report.elapsed = tree.elapsed();
    host.on_iteration(report);
    tree.allow_stop();

    stable_iterations = lines[0].moves[0] == favourite ? stable_iterations + 1 : 0;
    const bool forced = budget.clock && lines.size() == 1 && depth >= kDepthForOnlyMove;
    const auto mates = [&](const ScoredLine& line) { return is_settled_mate(line.score, depth); };
    if (forced ||
        has_thought_enough(budget, report.elapsed, stable_iterations,
                           tree.percent_of_nodes_below(lines[0].moves[0])) ||
        std::all_of(report.lines.begin(), report.lines.end(), mates)) {
      break;
    }
  }
  report.nodes = tree.nodes();
  report.elapsed = tree.elapsed();
  return report;
}

/// A helper has no budget: it searches until the main search ends.
class HelperHost : public TimelessHost {
 public:
  bool wants_stop() override { return is_over_.load(std::memory_order_relaxed); }
  void stop() { is_over_ = true; }

 private:
  std::atomic<bool> is_over_ = false;
};

}  // namespace

Searcher::Searcher(std::size_t hash_megabytes, std::size_t threads)
    : table_(std::make_unique<TranspositionTable>(hash_megabytes << 20)) {
  while (trees_.size() < threads) trees_.push_back(std::make_unique<TreeSearch>(*table_));
}
Searcher::Searcher(Searcher&& other) noexcept = default;
Searcher& Searcher::operator=(Searcher&& other) noexcept = default;
Searcher::~Searcher() = default;

void Searcher::forget() {
  is_blank_ = true;
  table_->clear();
  for (const auto& tree : trees_) tree->forget();
}

SearchReport Searcher::search(const SearchRequest& request, SearchHost& host) {
  if (request.starts_fresh) forget();
  // A review is many short searches from nothing, and a small table is quicker to clear and to
  // read.
  const std::uint64_t all = std::numeric_limits<std::uint64_t>::max();
  table_->limit_to(std::exchange(is_blank_, false) ? request.budget.nodes.value_or(all) : all);
  table_->age();
  if (trees_.size() == 1 || !request.takes_helpers()) return deepen(*trees_[0], request, host);

  SearchRequest unlimited = request;
  unlimited.budget = {};
  HelperHost helper_host;
  std::vector<Pending> helpers;
  const Pending stops_helpers([&] { helper_host.stop(); });
  for (std::size_t index = 1; index < trees_.size(); ++index)
    helpers.push_back(
        host.start_helper([&, index] { deepen(*trees_[index], unlimited, helper_host); }));
  return deepen(*trees_[0], request, host);
}

}  // namespace rookery
