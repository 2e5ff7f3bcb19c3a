#pragma once

#include "rules/line.hpp"

namespace rookery {

/// Whether an engine that plays `side` takes a draw: only in an ending, where a search of a few
/// milliseconds finds nothing to play for.
[[nodiscard]] bool would_accept_draw(const Line& line, Color side);

}  // namespace rookery
