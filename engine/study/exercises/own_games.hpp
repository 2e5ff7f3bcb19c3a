#pragma once

#include "library/insights/examples.hpp"
#include "study/exercises/lessons.hpp"
#include "study/study.hpp"

/// Assignments that come from the games in the user's library.
namespace rookery {

/// Offers the picker each lapse whose lesson the learner does not have in the key space `known`,
/// for as long as it wants more. Gives those that they do have.
Task<std::vector<GameLapse>> offer_lapses(LearnerContext& context, const Collection& games,
                                          const std::vector<GameLapse>& lapses, KeySpace known,
                                          LessonPicker& picker);

/// The latest ending in which the user let a win or a draw go, among the games that have been
/// reviewed. It is none that the learner has met, and none among `avoided`.
Task<std::optional<Assignment>> spoiled_ending(Study& study, Call& call, LearnerContext& context,
                                               const Texts& avoided);

}  // namespace rookery
