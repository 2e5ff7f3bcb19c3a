#include "connect4/searcher.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace rookery::connect4 {
namespace {

constexpr int kNodesAStep = 10'000;
constexpr int kMostSteps = 300;
constexpr int kTableBits = 16;
/// Less the number of discs at the end, so that a quick win and a slow loss are preferred.
constexpr int kWin = 10'000;
constexpr int kDecided = kWin - kCells;
constexpr std::array kCentreFirst = {3, 2, 4, 1, 5, 0, 6};

struct Handicap {
  double depth;
  double noise;
};
constexpr std::array<Handicap, 10> kHandicaps = {{{0, 400},
                                                  {0, 200},
                                                  {1, 60},
                                                  {2, 40},
                                                  {3, 24},
                                                  {5, 16},
                                                  {7, 10},
                                                  {9, 5},
                                                  {12, 2},
                                                  {kCells, 0}}};

double between_levels(double level, double Handicap::*field) {
  const auto lower = std::min(std::size_t(level) - 1, kHandicaps.size() - 2);
  return std::lerp(kHandicaps[lower].*field, kHandicaps[lower + 1].*field,
                   level - 1 - double(lower));
}

/// When the other columns have filled up, Red is the one to reach odd rows and Yellow even ones.
int worth_of(const Grid& grid, Color side) {
  constexpr Cells kOddRows = row_cells(0) | row_cells(2) | row_cells(4);
  constexpr Cells kInnerColumns = column_cells(2) | column_cells(3) | column_cells(4);
  constexpr Cells kInnerRows = row_cells(1) | row_cells(2) | row_cells(3);
  const Cells own = grid.discs(side);
  const Cells threats = grid.threats(side);
  return 12 * std::popcount(threats) +
         24 * std::popcount(threats & (side == White ? kOddRows : ~kOddRows)) +
         5 * std::popcount(own & column_cells(3)) + 4 * std::popcount(own & kInnerColumns) +
         2 * std::popcount(own & kInnerRows);
}

/// The landings after which the opponent has no win in one.
Cells safe_landings(const Grid& grid) {
  const Cells forced = grid.wins_at_once(~grid.turn());
  if (std::popcount(forced) > 1) return 0;
  return (forced != 0 ? forced : grid.landings()) & ~grid.gifts_to(~grid.turn());
}

Cells landings_to_consider(const Grid& grid) {
  const Color side = grid.turn();
  for (const Cells landings : {grid.wins_at_once(side), grid.wins_at_once(~side)}) {
    if (landings != 0) return landings & ~(landings - 1);
  }
  return safe_landings(grid) != 0 ? safe_landings(grid) : grid.landings();
}

}  // namespace

Searcher::Searcher(const Grid& grid, double level, std::uint64_t seed) : root_(grid) {
  Random random(seed);
  // A beginner looks at the threats only half the time.
  const bool is_careless = level <= 1 && random.below(2) == 0;
  const Cells landings = is_careless ? grid.landings() : landings_to_consider(grid);
  const double noise = between_levels(level, &Handicap::noise);
  for (const int column : kCentreFirst) {
    if (const Cells landing = landings & column_cells(column); landing != 0)
      candidates_.push_back({landing, int(noise * random.fraction())});
  }
  // A fraction of a ply is the chance of one more.
  const auto depth = int(between_levels(level, &Handicap::depth) + random.fraction());
  if (candidates_.size() > 1 && safe_landings(grid) != 0)
    deepest_ = std::min(depth, kCells - grid.count());
  if (deepest_ > 0) table_.resize(std::size_t{1} << std::min(kTableBits, 4 + deepest_));
}

bool Searcher::is_finished() const {
  const auto is_won = [](const Candidate& move) { return move.score >= kDecided; };
  return depth_ == deepest_ || steps_ == kMostSteps ||
         std::any_of(candidates_.begin(), candidates_.end(), is_won);
}

// A search that a step cuts short starts again, and the table takes it back to where it was.
bool Searcher::step() {
  nodes_left_ = kNodesAStep;
  while (!is_finished()) {
    Candidate& candidate = candidates_[searched_];
    candidate.next_score = -search(root_.after(candidate.landing), depth_, -kWin, kWin);
    if (nodes_left_ <= 0) {
      ++steps_;
      return true;
    }
    if (++searched_ < candidates_.size()) continue;
    for (Candidate& each : candidates_) each.score = each.next_score;
    searched_ = 0;
    ++depth_;
  }
  return false;
}

Cells Searcher::choice() const {
  const auto felt = [](const Candidate& move) {
    return move.score + (std::abs(move.score) < kDecided ? move.noise : 0);
  };
  const auto is_worse = [&](const Candidate& a, const Candidate& b) { return felt(a) < felt(b); };
  return std::max_element(candidates_.begin(), candidates_.end(), is_worse)->landing;
}

int Searcher::search(const Grid& grid, int depth, int alpha, int beta) {
  --nodes_left_;
  if (grid.count() == kCells) return 0;
  const Cells landings = safe_landings(grid);
  if (landings == 0) return grid.count() + 2 - kWin;
  if (depth == 0) return worth_of(grid, grid.turn()) - worth_of(grid, ~grid.turn());
  return search_moves(grid, landings, depth, alpha, beta);
}

int Searcher::search_moves(const Grid& grid, Cells landings, int depth, int alpha, int beta) {
  // Of each pair, the first keeps the deepest result and the second the latest.
  Entry* pair = &table_[Random(grid.key()).next() & (table_.size() - 2)];
  const Entry entry = pair[pair[0].key == grid.key() ? 0 : 1];
  const bool is_known = entry.key == grid.key();
  if (is_known && entry.depth >= depth) {
    if (entry.lowest >= beta || entry.lowest == entry.highest) return entry.lowest;
    if (entry.highest <= alpha) return entry.highest;
  }
  // The table's move first, then those that make the most threats.
  std::array<int, kColumns> promise{};
  for (const int column : kCentreFirst) {
    const Cells landing = landings & column_cells(column);
    if (landing == 0) continue;
    promise[column] = is_known && entry.best_column == column
                          ? kCells
                          : 1 + std::popcount(grid.after(landing).threats(grid.turn()));
  }
  int best = -kWin;
  int best_column = 0;
  for (int left = std::popcount(landings); left > 0 && best < beta; --left) {
    const int column = *std::max_element(kCentreFirst.begin(), kCentreFirst.end(),
                                         [&](int a, int b) { return promise[a] < promise[b]; });
    promise[column] = 0;
    const int score =
        -search(grid.after(grid.landing(column)), depth - 1, -beta, -std::max(alpha, best));
    if (nodes_left_ <= 0) return 0;
    if (score > best) std::tie(best, best_column) = std::pair(score, column);
  }
  pair[depth >= pair[0].depth ? 0 : 1] = {grid.key(), std::int16_t(best > alpha ? best : -kWin),
                                          std::int16_t(best < beta ? best : kWin),
                                          std::int8_t(depth), std::int8_t(best_column)};
  return best;
}

}  // namespace rookery::connect4
