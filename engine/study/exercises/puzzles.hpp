#pragma once

#include "study/learners/context.hpp"

/// Finding a puzzle among millions, at the cost of a few short reads.
namespace rookery {

/// Lists puzzles that have just been stored, or have a new rating, under their themes and ratings.
void index_puzzles(Transaction& transaction, const std::vector<Puzzle>& puzzles);

struct PuzzleQuery {
  /// Empty for any.
  std::string theme;
  int rating;
  int least = 0;
  int most = kHighestRating;
  /// The ids of assignments that are only taken if there is no other.
  Texts avoided;
};

/// A puzzle near the rating, and if possible one that the learner has not met.
Task<std::optional<Assignment>> pick_puzzle(LearnerContext& context, const PuzzleQuery& query);

}  // namespace rookery
