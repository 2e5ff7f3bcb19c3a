#include "search/strength.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <cmath>

#include "search/calibration.hpp"
#include "search/level_ratings.hpp"
#include "search/static_exchange.hpp"

namespace rookery {
namespace {

struct Handicap {
  double depth;
  double nodes;
  /// A move this many of the search's centipawns worse than another is chosen e times less often.
  double temperature;
  double candidates;
};

// The last row is only a pole for the levels between 9 and 10; level 10 itself has no handicap.
constexpr std::array<Handicap, kStrongestLevel> kLevels = {{
    {1, 1000, 355, 64},
    {1, 1000, 180, 40},
    {1, 1000, 94, 24},
    {2, 1000, 66, 10},
    {3, 1500, 48, 6},
    {7, 2150, 16, 3},
    {11, 3350, 6, 2},
    {20, 4800, 1, 1},
    {32, 14'000, 1, 1},
    {64, 1'000'000, 1, 1},
}};

/// So that no two games need be alike.
constexpr int kVariedMoves = 4;
constexpr double kOpeningTemperature = 12;
constexpr int kOpeningCandidates = 3;
/// Less than a rook. What a weak level sees it would lose beyond this, it does not give away.
constexpr Score kLargestGift = 400;

/// Each of the fields counts by its ratio.
double between_levels(double level, double Handicap::*field) {
  const auto lower = std::min(std::size_t(level) - 1, kLevels.size() - 2);
  const double from = kLevels[lower].*field;
  return from * std::pow(float(kLevels[lower + 1].*field / from), float(level - 1 - double(lower)));
}

bool is_in_opening(const Position& position) {
  return position.move_number() <= kVariedMoves && position.occupied().count() >= 30;
}

/// For the side that starts the line.
Score material_along(Position position, const ScoredLine& line) {
  Score won = 0;
  for (int sign = 1; const Move move : line.moves) {
    if (position.is_capture(move))
      won += sign * kExchangeValues[position.at(move.victim_square()).role()];
    position.make(move);
    sign = -sign;
  }
  return won;
}

constexpr double kLevelsPerSkill = double(kStrongestLevel - kWeakestLevel) / kStrongestSkill;

}  // namespace

Strength::Strength(double level)
    : level_(std::clamp<double>(level, kWeakestLevel, kStrongestLevel)) {}

Strength Strength::from_skill(int skill) {
  return Strength(kWeakestLevel + skill * kLevelsPerSkill);
}

Strength Strength::from_rating(double rating) {
  const auto above = std::upper_bound(kLevelRatings.begin() + 1, kLevelRatings.end() - 1, rating);
  const double lower_level = double(above - kLevelRatings.begin());
  return Strength(lower_level + (rating - above[-1]) / (above[0] - above[-1]));
}

int Strength::skill() const {
  return int(std::lround((level_ - kWeakestLevel) / kLevelsPerSkill));
}

void Strength::apply(SearchRequest& request) const {
  if (level_ == kStrongestLevel) return;
  const auto whole = [&](double Handicap::*field) {
    return std::lround(between_levels(level_, field));
  };
  request.is_handicapped = true;
  Budget& budget = request.budget;
  const auto nodes = std::uint64_t(whole(&Handicap::nodes));
  budget.depth = std::min(budget.depth, int(whole(&Handicap::depth)));
  budget.nodes = std::min(budget.nodes.value_or(nodes), nodes);
  request.lines = std::max({request.lines, int(whole(&Handicap::candidates)),
                            is_in_opening(request.line.position()) ? kOpeningCandidates : 1});
}

const ScoredLine& Strength::choose(const Position& position, const SearchReport& report,
                                   Random& random) const {
  assert(!report.lines.empty());
  const ScoredLine& best = report.lines.front();
  if (level_ == kStrongestLevel || best.score >= kMateBound) return best;
  const double temperature = std::max(between_levels(level_, &Handicap::temperature),
                                      is_in_opening(position) ? kOpeningTemperature : 0);
  const Score least_material = std::min(material_along(position, best), 0) - kLargestGift;
  // Even a beginner's opponent should not be immune to mate, so a mate counts as a large loss.
  constexpr Score kWorstLoss = 1500;
  std::vector<double> weights;
  double total = 0;
  for (const ScoredLine& line : report.lines) {
    const Score loss = calibration::to_searched(best.score) - calibration::to_searched(line.score);
    const double weight = std::exp(-std::min(loss, kWorstLoss) / temperature);
    total += weights.emplace_back(material_along(position, line) < least_material ? 0 : weight);
  }
  double roll = random.fraction() * total;
  for (std::size_t index = 0; index < weights.size(); ++index) {
    roll -= weights[index];
    if (roll < 0) return report.lines[index];
  }
  return best;
}

}  // namespace rookery
