// The Bradley-Terry model, fitted by Newton's method. Intervals come from the profile likelihood,
// which unlike a standard error stays honest near a clean sweep.

#include "arena/rating.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <utility>

namespace rookery {
namespace {

using Ratings = std::vector<double>;
using Fixed = std::vector<bool>;

const double kSlope = std::log(10.0) / 400;
constexpr double kWidestMargin = 4096;

double expected_score(double lead) {
  return 1 / (1 + std::exp(-kSlope * lead));
}

/// Solves a symmetric, positive definite system, which needs no pivoting.
Ratings solve(std::vector<Ratings> matrix, Ratings right) {
  for (std::size_t pivot = 0; pivot < right.size(); ++pivot) {
    for (std::size_t row = 0; row < right.size(); ++row) {
      const double factor = row == pivot ? 0 : matrix[row][pivot] / matrix[pivot][pivot];
      for (std::size_t column = pivot; factor != 0 && column < right.size(); ++column)
        matrix[row][column] -= factor * matrix[pivot][column];
      right[row] -= factor * right[pivot];
    }
  }
  for (std::size_t row = 0; row < right.size(); ++row) right[row] /= matrix[row][row];
  return right;
}

class Model {
 public:
  Model(std::span<const Encounter> encounters, double centre) : centre_(centre) {
    std::map<std::pair<std::size_t, std::size_t>, Encounter> sums;
    for (const auto& [first, second, games, points] : encounters) {
      Encounter& sum =
          sums.try_emplace({first, second}, Encounter{first, second, 0, 0}).first->second;
      sum.games += games;
      sum.points += points;
    }
    for (const auto& entry : sums) totals_.push_back(entry.second);
  }

  [[nodiscard]] double log_likelihood(const Ratings& ratings) const {
    double sum = 0;
    for (const auto& [first, second, games, points] : totals_) {
      const double lead = ratings[first] - ratings[second];
      sum += points * std::log(expected_score(lead)) +
             (games - points) * std::log(expected_score(-lead));
    }
    for (const double rating : ratings) sum -= std::pow((rating - centre_) / kPriorSpread, 2) / 2;
    return sum;
  }

  /// The likeliest ratings that leave the fixed ones as they are.
  [[nodiscard]] Ratings fit(Ratings ratings, const Fixed& fixed) const {
    constexpr int kMostSteps = 100;
    constexpr double kLongestStep = 200;
    for (int round = 0; round < kMostSteps; ++round) {
      const Ratings step = newton_step(ratings, fixed);
      double longest = 0;
      for (const double part : step) longest = std::max(longest, std::abs(part));
      if (longest < 0.05) break;
      for (std::size_t player = 0; player < step.size(); ++player)
        ratings[player] += step[player] * std::min(1.0, kLongestStep / longest);
    }
    return ratings;
  }

 private:
  [[nodiscard]] Ratings newton_step(const Ratings& ratings, const Fixed& fixed) const {
    const std::size_t count = ratings.size();
    std::vector<Ratings> curvature(count, Ratings(count));
    Ratings slope(count);
    for (std::size_t player = 0; player < count; ++player) {
      curvature[player][player] = 1 / (kPriorSpread * kPriorSpread);
      if (!fixed[player]) slope[player] = (centre_ - ratings[player]) * curvature[player][player];
    }
    const auto add = [&](std::size_t player, std::size_t other, int games, double points) {
      if (fixed[player]) return;
      const double expected = expected_score(ratings[player] - ratings[other]);
      const double weight = kSlope * kSlope * games * expected * (1 - expected);
      slope[player] += kSlope * (points - games * expected);
      curvature[player][player] += weight;
      if (!fixed[other]) curvature[player][other] -= weight;
    };
    for (const auto& [first, second, games, points] : totals_) {
      add(first, second, games, points);
      add(second, first, games, games - points);
    }
    return solve(std::move(curvature), std::move(slope));
  }

  double centre_;
  std::vector<Encounter> totals_;
};

/// How much the results scatter, compared with games that are each won or lost by chance alone.
/// Draws and paired openings bring it below 1. A few imagined games keep it sane at first.
double dispersion(const Ratings& ratings, const Fixed& fixed,
                  std::span<const Encounter> encounters) {
  double seen = 3;
  double expected = 3;
  for (const auto& [first, second, games, points] : encounters) {
    if (fixed[first] && fixed[second]) continue;
    const double score = expected_score(ratings[first] - ratings[second]);
    seen += std::pow(points - games * score, 2);
    expected += games * score * (1 - score);
  }
  return seen / expected;
}

/// How far the player's rating can go in `direction` before the games speak against it.
double margin(const Model& model, const Ratings& best, Fixed fixed, std::size_t player,
              int direction, double least_likelihood) {
  fixed[player] = true;
  double near = 0;
  double far = kWidestMargin;
  while (far - near > 1) {
    const double middle = (near + far) / 2;
    Ratings tried = best;
    tried[player] += direction * middle;
    (model.log_likelihood(model.fit(tried, fixed)) >= least_likelihood ? near : far) = middle;
  }
  return far;
}

/// Only a chain of lost points that leads to an anchor bounds a rating from above, and one of won
/// points from below.
Fixed bounded(const Fixed& anchored, std::span<const Encounter> encounters, int direction) {
  Fixed reached = anchored;
  for (bool has_grown = true; std::exchange(has_grown, false);) {
    for (const auto& [first, second, games, points] : encounters) {
      const double sweep = direction > 0 ? games : 0;
      const auto link = [&](std::size_t player, std::size_t other, double own_points) {
        if (reached[player] || !reached[other] || own_points == sweep) return;
        reached[player] = has_grown = true;
      };
      link(first, second, points);
      link(second, first, games - points);
    }
  }
  return reached;
}

}  // namespace

std::vector<EloEstimate> rate_field(std::span<const std::optional<double>> anchors,
                                    std::span<const Encounter> encounters) {
  Fixed fixed;
  double centre = 0;
  for (const auto& anchor : anchors) {
    fixed.push_back(anchor.has_value());
    centre += anchor.value_or(0);
  }
  centre /= double(std::count(fixed.begin(), fixed.end(), true));
  Ratings start;
  for (const auto& anchor : anchors) start.push_back(anchor.value_or(centre));
  const Model model(encounters, centre);
  const Ratings best = model.fit(start, fixed);
  const double least =
      model.log_likelihood(best) - kChiSquared95 / 2 * dispersion(best, fixed, encounters);

  std::vector<EloEstimate> estimates;
  for (const double rating : best) estimates.push_back({rating, rating, rating});
  for (const int direction : {-1, +1}) {
    const Fixed has_bound = bounded(fixed, encounters, direction);
    for (std::size_t player = 0; player < best.size(); ++player) {
      if (fixed[player]) continue;
      (direction < 0 ? estimates[player].low : estimates[player].high) +=
          direction * (has_bound[player] ? margin(model, best, fixed, player, direction, least)
                                         : std::numeric_limits<double>::infinity());
    }
  }
  return estimates;
}

}  // namespace rookery
