#pragma once

#include <string>

#include "search/search_types.hpp"

namespace rookery {

/// Why the first move of `played` is worse than that of `best`: one sentence that ends with moves
/// which show it. It names no idea that those moves do not hold.
[[nodiscard]] std::string reason_against(const Position& position, const ScoredLine& played,
                                         const ScoredLine& best);

}  // namespace rookery
