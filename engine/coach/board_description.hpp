#pragma once

#include <string>

#include "analysis/analyzer.hpp"

/// What a person is looking at, in words for whoever is to answer them.
namespace rookery {

/// Which board it is, the person's part there, and what their wrong answer runs into.
Task<std::string> describe_situation(Analyzer& analyzer, Call& call, ShownBoard board);

/// The same, with the moves and the position.
Task<std::string> describe_view(Analyzer& analyzer, Call& call, std::optional<ShownBoard> board);

/// Whether what an agent is told may go that far. The person is bound by no limit, so a call of
/// theirs that is made for their agent has to ask this.
Task<bool> is_agent_allowed(Play& play, const Call& call, Assistance needed);

}  // namespace rookery
