#pragma once

#include <optional>

#include "rules/position.hpp"
#include "search/score.hpp"

namespace rookery {

inline constexpr int kFullScale = 64;

/// How much of its advantage the `leader` can hope to turn into a win, out of `kFullScale`.
[[nodiscard]] int winning_scale(const Position& position, Color leader);

/// Against a bare king only the way to mate matters. The score is from White's side.
[[nodiscard]] std::optional<Score> bare_king_score(const Position& position);

}  // namespace rookery
