#pragma once

#include <string>
#include <string_view>
#include <vector>

/// The ideas that exercises teach, under the names of Lichess's puzzle themes.
namespace rookery {

/// Such as "Back-rank mate" for backRankMate.
[[nodiscard]] std::string concept_name(std::string_view theme);
/// The theme, for a name that is not just its words. Anything else is given back.
[[nodiscard]] std::string_view theme_named(std::string_view name);

/// Those of `themes` that are worth a learner's notice: not a puzzle's length or origin.
[[nodiscard]] std::vector<std::string> concepts_in(std::string_view themes);

/// What to look for, by the most telling of `themes`. It names no square and no piece to move.
[[nodiscard]] std::string_view idea_of(std::string_view themes);

}  // namespace rookery
