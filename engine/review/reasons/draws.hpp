#pragma once

#include <optional>
#include <string_view>

#include "search/search_types.hpp"

namespace rookery::reasons {

inline constexpr std::string_view kPerpetualCheck = "perpetual check";

struct Draw {
  /// Up to the end of the game, or to the first position that the line itself repeats.
  std::size_t plies;
  /// Such as "stalemate" or "perpetual check".
  std::string_view way;
  /// The side that gives perpetual check, or that can claim the draw.
  std::optional<Color> by;
};

/// The draw that a line from the end of `game` reaches, if the engine scores it as one.
[[nodiscard]] std::optional<Draw> draw_in(Line game, const ScoredLine& line);

}  // namespace rookery::reasons
