#pragma once

#include "study/study.hpp"
#include "study/training/session.hpp"

namespace rookery {

/// Mixes `length` exercises from what is due, the user's costliest habits and new material. It has
/// none that the learner has been set today.
Task<Session> plan_session(Study& study, Call& call, LearnerContext& context, std::size_t length);

}  // namespace rookery
