#include "arena/puzzle_suite.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "base/text.hpp"

namespace rookery {
namespace {

constexpr int kLowestTried = -1000;
constexpr int kHighestTried = 4000;
constexpr int kStep = 10;
/// Beyond the known ratings, the odds grow by a factor of e for each of these many points.
constexpr double kPointsBeyond = 400;

double log_odds(int in_a_thousand) {
  return std::log(in_a_thousand / (1000.0 - in_a_thousand));
}

double log_odds_at(const ArenaPlan::Puzzle& puzzle, int rating) {
  const int within = std::clamp(rating, kSuiteRatings.front(), kSuiteRatings.back());
  std::size_t upper = 1;
  while (kSuiteRatings[upper] < within) ++upper;
  const double share =
      double(within - kSuiteRatings[upper - 1]) / (kSuiteRatings[upper] - kSuiteRatings[upper - 1]);
  return std::lerp(log_odds(puzzle.chances[upper - 1]), log_odds(puzzle.chances[upper]), share) +
         (rating - within) / kPointsBeyond;
}

int rating_at(std::size_t place) {
  return kLowestTried + kStep * int(place);
}

}  // namespace

std::vector<ArenaPlan::Opening> puzzle_suite() {
  const std::string table(puzzle_suite_bytes().begin(), puzzle_suite_bytes().end());
  std::vector<ArenaPlan::Opening> suite;
  for (const std::string_view row : split(trim(table), '\n')) {
    if (row.starts_with("FEN")) continue;
    const std::vector<std::string_view> cells = split(row, ',');
    ArenaPlan::Puzzle puzzle{.solver = split(cells[0], ' ')[1] == "w" ? Black : White,
                             .solution = std::string(cells[2])};
    for (std::size_t place = 0; place < kSuiteRatings.size(); ++place)
      puzzle.chances[place] = *parse_integer<int>(cells[3 + place]);
    suite.push_back({Variant::Chess, std::string(cells[0]), {std::string(cells[1])}, puzzle});
  }
  return suite;
}

SuiteRating::SuiteRating() {
  constexpr double kMiddle = 1500;
  for (int rating = kLowestTried; rating <= kHighestTried; rating += kStep)
    fits_.push_back(-std::pow((rating - kMiddle) / kPriorSpread, 2) / 2);
}

void SuiteRating::add(const ArenaPlan::Puzzle& puzzle, bool is_solved) {
  (is_solved ? has_solved_ : has_failed_) = true;
  for (std::size_t place = 0; place < fits_.size(); ++place)
    fits_[place] -=
        std::log1p(std::exp((is_solved ? -1 : 1) * log_odds_at(puzzle, rating_at(place))));
}

EloEstimate SuiteRating::estimate() const {
  constexpr double kOpen = std::numeric_limits<double>::infinity();
  const auto best = std::max_element(fits_.begin(), fits_.end());
  const auto is_plausible = [&](double fit) { return fit >= *best - kChiSquared95 / 2; };
  const auto rating_of = [&](auto fit) { return double(rating_at(fit - fits_.begin())); };
  // Each bound is the first rating tried that the answers speak against.
  return {rating_of(best),
          has_solved_ ? rating_of(std::find_if(fits_.begin(), best, is_plausible)) - kStep : -kOpen,
          has_failed_ ? rating_of(std::find_if_not(best, fits_.end(), is_plausible)) : kOpen};
}

}  // namespace rookery
