#pragma once

#include <string_view>

#include "async/task.hpp"

namespace rookery {

/// The file of "openings", "puzzles", "primer" or "policy", or else nothing. Only native builds
/// embed these: a page fetches them.
[[nodiscard]] std::string_view starter_asset(std::string_view name);

/// The same, as a host's `read_asset`.
inline Task<std::string_view> read_embedded_asset(std::string_view name) {
  co_return starter_asset(name);
}

}  // namespace rookery
