#include "search/outcome_odds.hpp"

#include <cmath>

namespace rookery {
namespace {

// A logistic curve, fitted as docs/uci.md says.
constexpr double kWinsHalf = 121;
constexpr double kSpread = 60;

int wins(Score score) {
  return int(std::lround(1000 / (1 + std::exp((kWinsHalf - score) / kSpread))));
}

}  // namespace

OutcomeOdds odds_of(Score score) {
  return {wins(score), 1000 - wins(score) - wins(-score), wins(-score)};
}

double winning_chances(Score score) {
  return 2 / (1 + std::exp(-0.00368208 * score)) - 1;
}

}  // namespace rookery
