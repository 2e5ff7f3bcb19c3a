#pragma once

#include <functional>

#include "study/learners/context.hpp"

/// Changes to the moves that are stored. A position keeps its card for as long as the learner has a
/// move there.
namespace rookery {

/// Takes out those of a source's moves whose key `is_gone`, and says how many. `origin` is a study
/// or a repertoire of the context's learner. `is_gone` may run on a pool.
Task<int> remove_from_source(LearnerContext& context, const Coverage& origin,
                             std::function<bool(const std::string& key)> is_gone);

/// Takes out all that one source has brought.
Task<> forget_repertoire(LearnerContext& context, const std::string& source);

/// Takes the line's last move out of every source, with all that only it leads to.
Task<int> remove_move(LearnerContext& context, const Line& line, Color side);

/// Gives the line's last move this comment in every source.
Task<> comment_on_move(LearnerContext& context, const Line& line, Color side, std::string comment);

}  // namespace rookery
