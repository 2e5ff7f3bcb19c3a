#pragma once

#include "mcp/conversation.hpp"
#include "serve/gateway.hpp"

namespace rookery::mcp {

/// Answers a call of a tool, or a request for the games and analyses as resources.
[[nodiscard]] Pending ask_core(Gateway& gateway, const Message& request, const Offer& offer,
                               Caller caller, Answered done);

}  // namespace rookery::mcp
