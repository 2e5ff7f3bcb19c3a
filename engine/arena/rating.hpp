#pragma once

#include <optional>
#include <span>
#include <vector>

namespace rookery {

/// A faint pull towards the middle keeps the rating of an unbeaten player finite.
inline constexpr double kPriorSpread = 2000;
inline constexpr double kChiSquared95 = 3.841459;

/// A rating with its 95% interval.
struct EloEstimate {
  double elo;
  double low;
  double high;
};

/// The games of one opening between two players. They are not independent, so they count as one.
struct Encounter {
  std::size_t first;
  std::size_t second;
  int games;
  /// The first player's.
  double points;
};

/// Rates a field of players by all their games at once. `anchors` has an entry for each player, and
/// a rating in at least one: those are taken as exact. An interval is open on the side where the
/// games set no bound.
[[nodiscard]] std::vector<EloEstimate> rate_field(std::span<const std::optional<double>> anchors,
                                                  std::span<const Encounter> encounters);

}  // namespace rookery
