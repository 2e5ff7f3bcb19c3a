#include "search/strength.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <cmath>

namespace rookery {
namespace {

struct Handicap {
  double depth;
  double nodes;
  /// A move this many centipawns worse than another is chosen e times less often.
  double temperature;
  double candidates;
};

// The last row is only a pole for the levels between 9 and 10; level 10 itself has no handicap.
constexpr std::array<Handicap, kStrongestLevel> kLevels = {{
    {1, 20'000, 260, 64},
    {1, 20'000, 120, 32},
    {2, 20'000, 70, 16},
    {3, 30'000, 45, 10},
    {4, 40'000, 30, 8},
    {5, 60'000, 18, 6},
    {7, 100'000, 10, 4},
    {9, 200'000, 5, 3},
    {13, 500'000, 0, 1},
    {24, 4'000'000, 0, 1},
}};

double between_levels(double level, double Handicap::*field) {
  const auto lower = std::min(std::size_t(level) - 1, kLevels.size() - 2);
  const double share = level - 1 - double(lower);
  return kLevels[lower].*field * (1 - share) + kLevels[lower + 1].*field * share;
}

constexpr double kLevelsPerSkill = double(kStrongestLevel - kWeakestLevel) / kStrongestSkill;

}  // namespace

Strength::Strength(double level)
    : level_(std::clamp<double>(level, kWeakestLevel, kStrongestLevel)) {}

Strength Strength::from_skill(int skill) {
  return Strength(kWeakestLevel + skill * kLevelsPerSkill);
}

int Strength::skill() const {
  return int(std::lround((level_ - kWeakestLevel) / kLevelsPerSkill));
}

void Strength::apply(SearchRequest& request) const {
  if (level_ == kStrongestLevel) return;
  const auto whole = [&](double Handicap::*field) {
    return std::lround(between_levels(level_, field));
  };
  Budget& budget = request.budget;
  const auto nodes = std::uint64_t(whole(&Handicap::nodes));
  budget.depth = std::min(budget.depth, int(whole(&Handicap::depth)));
  budget.nodes = std::min(budget.nodes.value_or(nodes), nodes);
  request.lines = std::max(request.lines, int(whole(&Handicap::candidates)));
}

const ScoredLine& Strength::choose(const SearchReport& report, Random& random) const {
  assert(!report.lines.empty());
  const double temperature = between_levels(level_, &Handicap::temperature);
  const ScoredLine& best = report.lines.front();
  if (temperature == 0 || best.score >= kMateBound) return best;
  // Even a beginner's opponent should not be immune to mate, so a mate counts as a large loss.
  constexpr Score kWorstLoss = 1000;
  const auto weight = [&](const ScoredLine& line) {
    return std::exp(-std::min(best.score - line.score, kWorstLoss) / temperature);
  };
  double total = 0;
  for (const ScoredLine& line : report.lines) total += weight(line);
  double roll = random.fraction() * total;
  for (const ScoredLine& line : report.lines) {
    roll -= weight(line);
    if (roll < 0) return line;
  }
  return best;
}

}  // namespace rookery
