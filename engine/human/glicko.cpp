#include "human/glicko.hpp"

#include <algorithm>
#include <cmath>

namespace rookery::human {
namespace {

/// The logarithm of 10, over 400.
constexpr double kLogOddsPerPoint = 0.005756462732;
constexpr double kPiSquared = 9.869604401;
/// So that a rating keeps following a player who improves.
constexpr double kLeastDeviation = 45;
/// A year without a game takes the least deviation to about 145.
constexpr double kVariancePerDay = 52;

}  // namespace

Glicko Glicko::after_game(Glicko opponent, double score) const {
  const double doubt = kLogOddsPerPoint * opponent.deviation;
  const double slope = kLogOddsPerPoint / std::sqrt(1 + 3 * doubt * doubt / kPiSquared);
  const double expected = 1 / (1 + std::exp(slope * (opponent.rating - rating)));
  const double variance =
      1 / (1 / (deviation * deviation) + slope * slope * expected * (1 - expected));
  return {rating + variance * slope * (score - expected),
          std::max(std::sqrt(variance), kLeastDeviation)};
}

Glicko Glicko::after_pause(double days) const {
  const double variance = deviation * deviation + kVariancePerDay * std::max(days, 0.0);
  return {rating, std::min(std::sqrt(variance), kFirstDeviation)};
}

}  // namespace rookery::human
