#pragma once

#include "toolbox/tool.hpp"

namespace rookery {

/// A page cannot wake an agent, so the agent waits inside a call. `done` gets the wait's `outcome`
/// and, where the outcome needs one, a `message`.
void wait_for_opponent(const CallPtr& call, const std::function<void(Json)>& done);

/// What the opponent has offered, and how to answer.
[[nodiscard]] std::string_view describe_offer(Action offer);

}  // namespace rookery
