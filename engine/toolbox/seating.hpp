#pragma once

#include "toolbox/tool.hpp"

/// Handing out the seats of a relay's games.
namespace rookery {

/// Makes a new game's seat the caller's, and returns its token.
[[nodiscard]] std::string reserve(const Call& call, Seat& seat);

/// Claims the `side` that the call names, under its `name`; without a side, an agent's open seat or
/// else a person's.
void claim_seat(const CallPtr& call, const std::shared_ptr<LiveGame>& live,
                const std::function<void(Color side, const std::string& token)>& done);

}  // namespace rookery
