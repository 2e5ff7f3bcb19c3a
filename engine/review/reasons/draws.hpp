#pragma once

#include <optional>
#include <string>

#include "search/search_types.hpp"

namespace rookery::reasons {

struct Draw {
  /// Up to the end of the game, or to the first position that the line itself repeats.
  std::size_t plies;
  /// Such as "stalemate" or "perpetual check".
  std::string way;
  /// The side that gives perpetual check, or that can claim the draw.
  std::optional<Color> by;
};

/// The draw that a line from the end of `game` reaches, if the engine scores it as one.
[[nodiscard]] std::optional<Draw> draw_in(Line game, const ScoredLine& line);

}  // namespace rookery::reasons
