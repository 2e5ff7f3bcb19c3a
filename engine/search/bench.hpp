#pragma once

#include "search/search_types.hpp"

namespace rookery {

inline constexpr int kBenchDepth = 13;

/// Searches a fixed set of positions to a fixed depth. The node count is the search's signature:
/// it is the same on every platform, and any change to search or evaluation changes it.
[[nodiscard]] std::uint64_t run_bench(int depth);

}  // namespace rookery
