#pragma once

#include "tools/catalogue.hpp"

/// The parts of `add_shared_play`, each beside its handlers.
namespace rookery {

void add_lobby_tools(Catalogue& catalogue);
void add_turn_tools(Catalogue& catalogue);
void add_offer_tools(Catalogue& catalogue);
void add_social_tools(Catalogue& catalogue);
void add_next_game_tools(Catalogue& catalogue);
void add_panel_tools(Catalogue& catalogue);
void add_game_routes(Catalogue& catalogue);

/// For a route that takes long. A large picture counts by its area, and a player's own ordinary
/// reads are free.
[[nodiscard]] int game_read_cost(Host& host, const Principal& who, const Json& arguments);

}  // namespace rookery
