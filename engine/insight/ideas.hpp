#pragma once

#include <optional>
#include <string>

#include "insight/replay.hpp"

namespace rookery {

/// A move that prepares a capture, and what it does.
struct Idea {
  std::size_t ply;
  /// Follows the move and "which", as in "forks the king and the rook on a8".
  std::string effect;
};

/// Why the capture at the ply `capture` cannot be prevented, by a move of the same side before it.
[[nodiscard]] std::optional<Idea> idea_behind(const Replay& line, std::size_t capture);

}  // namespace rookery
