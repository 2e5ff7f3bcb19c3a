#pragma once

#include <string_view>

namespace rookery {

/// The text of "openings", "puzzles" or "primer", or else nothing. Only native builds embed these:
/// a page fetches them.
[[nodiscard]] std::string_view starter_asset(std::string_view name);

}  // namespace rookery
