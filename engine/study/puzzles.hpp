#pragma once

#include "study/sitting.hpp"

/// Finding a puzzle among millions, at the cost of a few short reads.
namespace rookery {

/// Lists puzzles that have just been stored under their themes and ratings.
void index_puzzles(Notes& notes, const std::vector<Puzzle>& puzzles);

[[nodiscard]] std::optional<Puzzle> find_puzzle(Sitting& sitting, std::string_view id);

struct PuzzleWish {
  /// Empty for any.
  std::string theme;
  int rating;
  int least = 0;
  int most = kHighestRating;
};

/// One near the rating, which the learner has not met if there is such a one.
[[nodiscard]] std::optional<Puzzle> pick_puzzle(Sitting& sitting, const PuzzleWish& wish);

}  // namespace rookery
