#pragma once

#include "study/exercise.hpp"

/// What a learner is told of an exercise. Nothing here gives the answer away before its hint.
namespace rookery {

/// `{level, kind, text}`, with `square`, `move`, `arrow` and `line` as the level allows. `solution`
/// starts at the position that is asked.
[[nodiscard]] Json hint_json(const Task& task, const Line& solution, int level);

[[nodiscard]] Json exercise_json(const Exercise& exercise);

/// `{verdict, move, text}`, or null before the first.
[[nodiscard]] Json answer_json(const Exercise& exercise);

}  // namespace rookery
