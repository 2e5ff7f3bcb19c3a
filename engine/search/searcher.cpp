#include "search/searcher.hpp"

#include <algorithm>
#include <span>

#include "rules/legal_moves.hpp"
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

/// A best move that keeps changing deserves more time, a settled one less.
bool has_thought_enough(const Budget& budget, Milliseconds elapsed, int stable_iterations) {
  constexpr std::array kPercent = {170, 130, 110, 95, 85, 75};
  const int percent = kPercent[std::min<std::size_t>(stable_iterations, kPercent.size() - 1)];
  const auto target = budget.target_time();
  return target && elapsed * 100 >= *target * percent;
}

/// Looking far beyond a mate finds no shorter one.
bool is_settled_mate(Score score, int depth) {
  return is_mate(score) && depth >= 2 * (kMate - std::abs(score)) + 8;
}

}  // namespace

Searcher::Searcher(std::size_t hash_megabytes)
    : tree_(std::make_unique<TreeSearch>(hash_megabytes)) {}
Searcher::Searcher(Searcher&& other) noexcept = default;
Searcher& Searcher::operator=(Searcher&& other) noexcept = default;
Searcher::~Searcher() = default;

void Searcher::forget() {
  tree_->forget();
}

SearchReport Searcher::search(const SearchRequest& request, SearchHost& host) {
  constexpr int kDepthForOnlyMove = 8;
  const Budget& budget = request.budget;
  std::vector<ScoredLine> lines = root_lines(request);
  SearchReport report;
  if (lines.empty()) return report;
  const auto wanted = std::clamp<std::ptrdiff_t>(request.lines, 1, std::ssize(lines));
  tree_->begin(request, host);

  int stable_iterations = 0;
  for (int depth = 1; depth <= std::clamp(budget.depth, 1, Budget::kDeepest); ++depth) {
    const Move favourite = lines[0].moves[0];
    for (std::ptrdiff_t rank = 0; rank < wanted && !tree_->stopped(); ++rank) {
      search_with_aspiration(*tree_, std::span(lines).subspan(rank), depth);
    }
    // Scores of different depths cannot be ranked, but a lone line may take an unfinished gain.
    if (tree_->stopped() && wanted > 1) break;
    std::stable_sort(lines.begin(), lines.begin() + wanted,
                     [](const ScoredLine& a, const ScoredLine& b) { return a.score > b.score; });
    report.lines.assign(lines.begin(), lines.begin() + wanted);
    if (tree_->stopped()) break;
    report.depth = depth;
    report.nodes = tree_->nodes();
    report.elapsed = tree_->elapsed();
    host.on_iteration(report);
    tree_->allow_stop();

    stable_iterations = lines[0].moves[0] == favourite ? stable_iterations + 1 : 0;
    const bool forced = budget.clock && lines.size() == 1 && depth >= kDepthForOnlyMove;
    const auto mates = [&](const ScoredLine& line) { return is_settled_mate(line.score, depth); };
    if (forced || has_thought_enough(budget, report.elapsed, stable_iterations) ||
        std::all_of(report.lines.begin(), report.lines.end(), mates)) {
      break;
    }
  }
  report.nodes = tree_->nodes();
  report.elapsed = tree_->elapsed();
  return report;
}

}  // namespace rookery
