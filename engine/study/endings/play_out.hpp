#pragma once

#include "study/study.hpp"

/// An ending is played against the engine, for as long as the learner's moves keep its result.
namespace rookery {

/// To play for `goal` from the end of `line`. It has no solution yet.
[[nodiscard]] Assignment ending_with(const Line& line, Goal goal);
/// The same, for the goal that the position has. Fails if it has none that the engine is sure of.
Task<Assignment> ending_after(Study& study, Call& call, Line line);

/// For an assignment without one. A position that came with no moves and no goal becomes a mate to
/// find, an ending, or else a best move.
Task<> find_solution(Study& study, Call& call, Assignment& assignment);

/// Judges the move and finds the answer to it. Gives the change that is then to be made.
Task<Study::ExerciseChange> judge_ending_move(Study& study, Call& call, const Exercise& exercise,
                                              Move move);

}  // namespace rookery
