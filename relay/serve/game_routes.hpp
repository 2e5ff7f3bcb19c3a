#pragma once

#include "serve/game_feeds.hpp"
#include "serve/router.hpp"

namespace rookery {

/// Everything under /api/games. Each route is a tool call with its arguments gathered from the
/// path, the query and the body.
void add_game_routes(std::vector<Route>& routes, Workshop& workshop, GameFeeds& feeds);

}  // namespace rookery
