#pragma once

#include "coach/coach.hpp"

/// The parts of `add_coach`, each beside its handlers.
namespace rookery {

void add_agent_tools(Catalogue& catalogue);
void add_answer_controls(Catalogue& catalogue);
void add_model_controls(Catalogue& catalogue);

namespace rule {

inline constexpr Rule kQuestion = text(limits::kQuestionCharacters);
inline constexpr Rule kAnswer = text(limits::kCommentaryCharacters);

}  // namespace rule
}  // namespace rookery
