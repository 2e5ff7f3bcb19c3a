#include "arena/scale.hpp"

#include <cmath>

#include "human/rating.hpp"
#include "play/game/game.hpp"

namespace rookery {
namespace {

using human::kHighestRating;
using human::kLowestRating;

// Strength is counted from the weakest rated opponent. These are a fit to games, which
// `tools/bench scale` checks. They have to be fitted again when those opponents or the levels
// change.
constexpr double kRandomStrength = -1060;
constexpr Ladder kLevelStrengths = {-280, 50, 370, 750, 1040, 1520, 1760, 2130, 2500};
/// What the first point of rating adds, and how much less each further one does.
constexpr double kFirstGain = 0.833;
constexpr double kGainLost = 0.000132;

constexpr double strength_of_rated(int rating) {
  const double points = rating - kLowestRating;
  return points * (kFirstGain - points * kGainLost / 2);
}

double rating_of_rated(double strength) {
  return kLowestRating +
         (kFirstGain - std::sqrt(kFirstGain * kFirstGain - 2 * kGainLost * strength)) / kGainLost;
}

}  // namespace

std::optional<double> known_strength(const Seat& seat, Variant variant) {
  const bool is_chess = require_chess(variant).has_value();
  if (seat.external) {
    const bool is_known = is_chess && seat.external->provider == Provider::Random;
    return is_known ? std::optional(kRandomStrength) : std::nullopt;
  }
  if (seat.rating) return strength_of_rated(*seat.rating);
  return rating_on(is_chess ? kLevelStrengths : ruleset_of(variant).level_ratings, seat.level);
}

// Random play is 0. Beyond it, and beyond the strongest rated opponent, a point is an Elo point.
double rating_for(double strength, Variant variant) {
  constexpr double kHighest = strength_of_rated(kHighestRating);
  if (!require_chess(variant)) return strength;
  if (strength < kRandomStrength) return strength - kRandomStrength;
  if (strength < 0) return kLowestRating * (1 - strength / kRandomStrength);
  if (strength < kHighest) return rating_of_rated(strength);
  return kHighestRating + strength - kHighest;
}

std::vector<Seat> known_opponents(Variant variant) {
  constexpr int kRatingsApart = 200;
  std::vector<Seat> seats;
  for (std::size_t level = 1; level <= kLevelStrengths.size(); ++level)
    seats.push_back({.kind = PlayerKind::Engine, .level = double(level)});
  if (!require_chess(variant)) return seats;
  for (int rating = kLowestRating; rating <= kHighestRating; rating += kRatingsApart)
    seats.push_back({.kind = PlayerKind::Engine, .rating = rating});
  seats.push_back(random_player());
  return seats;
}

Seat random_player() {
  return {.kind = PlayerKind::Engine, .external = ExternalPlayer{Provider::Random, "Random"}};
}

}  // namespace rookery
