#pragma once

#include <vector>

#include "serve/gateway.hpp"
#include "serve/router.hpp"

namespace rookery {

/// Serves each route that a feature has registered.
void add_feature_routes(std::vector<HttpRoute>& routes, Gateway& gateway);

}  // namespace rookery
