#include "arena/rating.hpp"

#include <cassert>
#include <cmath>
#include <limits>
#include <numeric>

namespace rookery {

double elo_from_score(double score) {
  constexpr double kInfinity = std::numeric_limits<double>::infinity();
  if (score <= 0) return -kInfinity;
  if (score >= 1) return kInfinity;
  return 400 * std::log10(score / (1 - score));
}

EloEstimate estimate_elo(std::span<const double> pair_scores) {
  assert(!pair_scores.empty());
  constexpr double kNormalQuantile = 1.959964;
  const auto pairs = double(pair_scores.size());
  const double mean = std::accumulate(pair_scores.begin(), pair_scores.end(), 0.0) / pairs;
  // One imagined extreme pair keeps a short run of equal results from claiming certainty.
  double squares = 0.25;
  for (const double score : pair_scores) squares += (score - mean) * (score - mean);
  const double margin = kNormalQuantile * std::sqrt(squares) / pairs;
  return {elo_from_score(mean), elo_from_score(mean - margin), elo_from_score(mean + margin)};
}

}  // namespace rookery
