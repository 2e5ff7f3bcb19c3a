#pragma once

#include <span>

namespace rookery {

/// A difference in strength with its 95% interval. A clean sweep makes it infinite.
struct EloEstimate {
  double elo;
  double low;
  double high;
};

[[nodiscard]] double elo_from_score(double score);

/// Each sample is a player's share of the points, from 0 to 1, in one opening played with both
/// colours. Such pairs are independent of each other, where single games are not.
[[nodiscard]] EloEstimate estimate_elo(std::span<const double> pair_scores);

}  // namespace rookery
