#pragma once

#include "study/exercise.hpp"
#include "toolbox/tool.hpp"

/// What the tools that touch an exercise have in common.
namespace rookery {

[[nodiscard]] Parameter exercise_parameter();

/// The exercise with its board and last answer, as a page shows it.
[[nodiscard]] Json exercise_snapshot_of(const Exercise& exercise);

/// Changes the exercise that the call names, or the learner's latest, as an edit of the notes does.
/// Once it is stored and shown, `done` gets it.
void change_exercise(const CallPtr& call,
                     const std::function<Result<>(Sitting&, Exercise&)>& change,
                     const std::function<void(const Exercise&)>& done);

void show_exercise(const Call& call, const Exercise& exercise);

/// With the link to its board, where there is a site.
[[nodiscard]] Json told_exercise(const Call& call, const Exercise& exercise);

}  // namespace rookery
