#include "search/searcher.hpp"

#include <algorithm>
#include <atomic>
#include <limits>
#include <span>

#include "base/short_sort.hpp"
#include "rules/legal_moves.hpp"
#include "search/calibration.hpp"
#include "search/tree/tree_search.hpp"

namespace rookery {
namespace {

bool is_better(const ScoredLine& a, const ScoredLine& b) {
  return a.score > b.score;
}

std::vector<ScoredLine> root_lines(const SearchRequest& request) {
  const auto& only = request.root_moves;
  std::vector<ScoredLine> lines;
  for (const Move move : legal_moves(request.line.position())) {
    if (!only.empty() && std::find(only.begin(), only.end(), move) == only.end()) continue;
    lines.push_back({0, {move}});
  }
  return lines;
}

/// Sorts the lines by what the tables say of them, and returns that. Nothing unless they know all.
std::vector<TableVerdict> sort_by_tables(const SearchRequest& request,
                                         std::vector<ScoredLine>& lines) {
  if (request.tables == nullptr || !request.tables->wdl(request.line.position())) return {};
  std::vector<TableVerdict> verdicts;
  for (ScoredLine& line : lines) {
    const auto verdict = verdict_on(*request.tables, request.line, line.moves[0]);
    if (!verdict) return {};
    line.score = verdicts.emplace_back(*verdict).rank;
  }
  short_sort(lines.begin(), lines.end(), is_better);
  short_sort(verdicts.begin(), verdicts.end(),
             [](const TableVerdict& a, const TableVerdict& b) { return a.rank > b.rank; });
  return verdicts;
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
  Score margin =
      depth >= pruning::kAspirationMinDepth ? Score(pruning::kAspirationWindow) : 2 * kInfinite;
  Score alpha = std::max(lines[0].score - margin, -kInfinite);
  Score beta = std::min(lines[0].score + margin, kInfinite);
  // A move that keeps beating the window is confirmed at less depth, which is much quicker.
  for (int relief = 0;; margin += margin / 2) {
    const Score score = search_root(tree, lines, std::max(depth - relief, 1), alpha, beta);
    if (tree.stopped() || (score > alpha && score < beta)) return;
    if (score <= alpha) {
      beta = (alpha + beta + 1) / 2;
      alpha = std::max(score - margin, -kInfinite);
      relief = 0;
    } else {
      relief = is_mate(score) ? 0 : std::min(relief + 1, 3);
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

/// For lines that have no score to lose.
void sort_by_merit(const TreeSearch& tree, std::span<ScoredLine> lines) {
  for (ScoredLine& line : lines) line.score = tree.merit_of_root_move(line.moves[0]);
  short_sort(lines.begin(), lines.end(), is_better);
  for (ScoredLine& line : lines) line.score = 0;
}

/// Searches `lines` to `depth`, and leaves the `wanted` best at their front.
void search_best(TreeSearch& tree, std::span<ScoredLine> lines, std::size_t wanted, int depth) {
  // The moves that were best lately stay in front.
  const std::size_t kept = depth == 1 ? 0 : std::min(wanted + 1, lines.size());
  sort_by_merit(tree, lines.subspan(kept));
  for (std::size_t rank = 0; rank < wanted && !tree.stopped(); ++rank)
    search_with_aspiration(tree, lines.subspan(rank), depth);
  short_sort(lines.begin(), lines.begin() + std::ptrdiff_t(wanted), is_better);
}

/// The same, where moves of different ranks in the tables never change places.
void search_best(TreeSearch& tree, std::span<ScoredLine> lines, std::size_t wanted, int depth,
                 std::span<const TableVerdict> verdicts) {
  if (verdicts.empty()) return search_best(tree, lines, wanted, depth);
  for (std::size_t first = 0, end = 0; first < wanted; first = end) {
    while (end < lines.size() && verdicts[end].rank == verdicts[first].rank) ++end;
    search_best(tree, lines.subspan(first, end - first), std::min(wanted, end) - first, depth);
  }
}

SearchReport deepen(TreeSearch& tree, const SearchRequest& request, SearchHost& host) {
  constexpr int kDepthForOnlyMove = 8;
  const Budget& budget = request.budget;
  std::vector<ScoredLine> lines = root_lines(request);
  SearchReport report;
  if (lines.empty()) return report;
  const std::size_t wanted = std::min<std::size_t>(std::max(request.lines, 1), lines.size());
  const std::vector<TableVerdict> verdicts = sort_by_tables(request, lines);
  // Where the tables have ranked the moves, the evaluation tells those of one rank apart.
  tree.begin(request, host, verdicts.empty() ? request.tables : nullptr);

  int stable_iterations = 0;
  for (int depth = 1; depth <= std::clamp(budget.depth, 1, Budget::kDeepest); ++depth) {
    const Move favourite = lines[0].moves[0];
    search_best(tree, lines, wanted, depth, verdicts);
    // Scores of different depths cannot be ranked, but a lone line may take an unfinished gain.
    if (tree.stopped() && wanted > 1) break;
    report.lines.assign(lines.begin(), lines.begin() + std::ptrdiff_t(wanted));
    for (std::size_t rank = 0; rank < wanted; ++rank) {
      Score& score = report.lines[rank].score;
      score = calibration::to_reported(verdicts.empty() ? score : verdicts[rank].bound(score));
    }
    if (tree.stopped()) break;
    tree.learn_from_best_root_move(lines[0].moves[0], depth);
    report.depth = depth;
    report.nodes = tree.nodes();
    report.elapsed = tree.elapsed();
    host.on_iteration(report);
    tree.allow_stop();

    stable_iterations = lines[0].moves[0] == favourite ? stable_iterations + 1 : 0;
    const bool forced = budget.clock && lines.size() == 1 && depth >= kDepthForOnlyMove;
    const auto mates = [&](const ScoredLine& line) { return is_settled_mate(line.score, depth); };
    const bool is_time_up =
        !host.is_pondering() && has_thought_enough(budget, report.elapsed, stable_iterations,
                                                   tree.percent_of_nodes_below(lines[0].moves[0]));
    if (forced || is_time_up || std::all_of(report.lines.begin(), report.lines.end(), mates)) break;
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
  const network::Network& net =
      request.is_handicapped ? network::small_net() : network::large_net();
  bool changes_net = false;
  for (const auto& tree : trees_) changes_net |= tree->use(net);
  if (request.starts_fresh || (changes_net && !is_blank_)) forget();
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
