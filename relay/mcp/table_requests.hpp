#pragma once

#include "mcp/offer.hpp"
#include "serve/workshop.hpp"

namespace rookery::mcp {

/// Answers what an offer leaves to the table.
void ask_table(Workshop& workshop, const ScopePtr& scope, const Message& request,
               const Offer& offer, Caller caller, const Answered& done);

}  // namespace rookery::mcp
