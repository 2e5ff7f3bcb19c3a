#pragma once

#include "study/learners/context.hpp"

/// Changes to all that is stored under a learner's name. Nothing else may be changed in the same
/// transaction.
namespace rookery {

/// Refuses a name that another learner has.
Task<> rename_learner(LearnerContext& context, std::string name);

/// With their history, lessons, repertoire and exercises.
Task<> remove_learner(LearnerContext& context);

}  // namespace rookery
