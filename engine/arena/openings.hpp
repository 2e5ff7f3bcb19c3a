#pragma once

#include <string>
#include <vector>

#include "arena/plan.hpp"
#include "base/random.hpp"
#include "base/result.hpp"
#include "rules/line.hpp"

namespace rookery {

[[nodiscard]] Move random_move(const Position& position, Random& random);

/// Random moves from the start that leave the game undecided.
[[nodiscard]] Line random_opening(int plies, Random& random);

/// The games of a PGN file, or the positions of an EPD file, in any encoding.
[[nodiscard]] Result<std::vector<Line>> read_openings(std::string_view text, bool is_pgn);

/// A few moves of each.
[[nodiscard]] std::vector<Line> well_known_openings();

[[nodiscard]] std::vector<ArenaPlan::Opening> as_openings(const std::vector<Line>& lines);

/// Starts that differ, and leave both sides their chances.
[[nodiscard]] std::vector<ArenaPlan::Opening> usual_openings(Variant variant);

}  // namespace rookery
