#pragma once

#include "serve/config.hpp"

namespace rookery {

/// Serves until SIGINT or SIGTERM. `on_ready` is told the relay's address.
[[nodiscard]] Result<> run_relay(Config config,
                                 const std::function<void(const std::string&)>& on_ready);

}  // namespace rookery
