#pragma once

#include <array>
#include <span>

#include "arena/plan.hpp"
#include "arena/rating.hpp"

/// Rates a player by which puzzles' first moves it finds.
namespace rookery {

/// The ratings at which a puzzle's chances are known: that of random play, and then some of the
/// rated opponents'.
inline constexpr std::array<int, 7> kSuiteRatings = {0, 600, 1000, 1400, 1800, 2100, 2400};

/// The file puzzle_suite.csv.
[[nodiscard]] std::span<const unsigned char> puzzle_suite_bytes();
[[nodiscard]] std::vector<ArenaPlan::Opening> puzzle_suite();

/// Finds the rating at which one player's answers are likeliest.
class SuiteRating {
 public:
  SuiteRating();

  void add(const ArenaPlan::Puzzle& puzzle, bool is_solved);
  /// The interval is open above if all are solved, and below if none is.
  [[nodiscard]] EloEstimate estimate() const;

 private:
  /// The log-likelihood of each rating that is tried, from the lowest up.
  std::vector<double> fits_;
  bool has_solved_ = false;
  bool has_failed_ = false;
};

}  // namespace rookery
