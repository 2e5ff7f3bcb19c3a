#pragma once

#include "library/games/game_search.hpp"
#include "review/player_report.hpp"

namespace rookery {

/// A move that was played in the user's games, by either side. The results are the user's.
struct TreeBranch {
  std::string san;
  Spread<Results> results;
  /// After the move, where a review has reached it.
  IfAny<ScoreView> eval;
  /// If the move is the user's, and a review calls it an error.
  IfAny<Classification> error;

  ROOKERY_FIELDS(san, results, eval, error)
};

struct TreeNode {
  /// Of the games that reached the position, each counted once.
  Spread<Results> results;
  /// The most played first.
  std::vector<TreeBranch> moves;

  ROOKERY_FIELDS(results, moves)
};

/// `found` are games of the user's that reach the position.
[[nodiscard]] TreeNode tree_at(const Position& position, const std::vector<FoundGame>& found);

}  // namespace rookery
