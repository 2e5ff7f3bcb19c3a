#pragma once

#include "toolbox/desk.hpp"

namespace rookery {

/// "w" or "b".
[[nodiscard]] std::string_view initial_of(Color color);

/// The `detail` argument of the tools that return a state.
[[nodiscard]] Parameter detail_parameter();

/// The open game as the page's agent is told it, within its assistance and the call's `detail`.
[[nodiscard]] Json board_state(const Call& call);

/// Answers with `data` and the state, and with the briefing as text.
void reply_with_state(Call& call, Json data);

}  // namespace rookery
