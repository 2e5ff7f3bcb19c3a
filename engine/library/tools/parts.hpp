#pragma once

#include "library/games/game_search.hpp"
#include "library/library.hpp"

/// The parts of `add_library`, each beside its handlers, and what those share.
namespace rookery {

void add_game_import_tools(Catalogue& catalogue);
void add_game_search_tools(Catalogue& catalogue);
void add_insight_tools(Catalogue& catalogue);
void add_upkeep_tools(Catalogue& catalogue);
void add_board_controls(Catalogue& catalogue);

/// Whoever is offered tools that take a game's id needs these too.
inline constexpr std::string_view kLibrarySets = "library analysis study";

/// Why the user has no games, and what to do about it.
[[nodiscard]] std::string_view no_own_games(const Collection& games);

}  // namespace rookery
