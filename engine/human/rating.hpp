#pragma once

/// People's ratings, on a scale that imitates Lichess's rapid ratings.
namespace rookery::human {

inline constexpr int kLowestRating = 600;
inline constexpr int kHighestRating = 2400;

/// From -1 for the lowest rating to 1 for the highest.
constexpr float skill_of(int rating) {
  return float(2 * rating - kLowestRating - kHighestRating) / (kHighestRating - kLowestRating);
}

}  // namespace rookery::human
