#pragma once

#include <string>
#include <string_view>

#include "play/open_game.hpp"

namespace rookery {

struct WaitEnd {
  std::string_view outcome;
  std::string_view message;
};

/// A page cannot wake an agent, so the agent waits inside a call.
Task<WaitEnd> wait_for_opponent(OpenGame& open, Clock& clock, Milliseconds timeout);

/// What the opponent has offered, and how to answer.
[[nodiscard]] std::string_view describe_offer(Action offer);

}  // namespace rookery
