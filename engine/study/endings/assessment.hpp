#pragma once

#include "analysis/analyzer.hpp"
#include "study/records/material.hpp"

/// Whether an ending is won, drawn or lost: by the tables where a relay has them, and else by a
/// search that goes on until its score is clear.
namespace rookery {

struct EndingResult {
  /// For the side to move: 1 wins, 0 draws and -1 loses.
  int result = 0;
  /// False where even the longest search left the score between a draw's and a win's.
  bool is_clear = true;
  /// Whether the tables say so. Then `best` is one move, with no score.
  bool is_exact = false;
  /// Empty if the game is over.
  ScoredLine best;
};

/// Whether there are so few men that the engine can be trusted with the result.
[[nodiscard]] bool is_ending(const Position& position);

/// Of the position alone, with no repetitions and no count towards the fifty moves.
Task<EndingResult> assess(Analyzer& analyzer, const Call& call, Position position);

/// The line that gets on with the game as it stands. There has to be a legal move.
Task<std::vector<Move>> best_play(Analyzer& analyzer, const Call& call, Line line);

/// What can be played for with that result.
[[nodiscard]] constexpr std::optional<Goal> goal_in(int result) {
  if (result < 0) return std::nullopt;
  return result > 0 ? Goal::Win : Goal::Hold;
}
[[nodiscard]] constexpr bool reaches(Goal goal, int result) {
  return result >= (goal == Goal::Win ? 1 : 0);
}

}  // namespace rookery
