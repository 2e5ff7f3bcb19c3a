#pragma once

#include "arena/arena.hpp"
#include "models/programs.hpp"
#include "serve/config.hpp"

namespace rookery {

/// An arena that a relay is started for.
struct ArenaRun {
  ArenaPlan plan;
  Programs programs{};
  /// Is shown the arena several times a second, and says whether the relay should go on.
  std::function<bool(const Arena&)> follow;
  /// However the relay has come to end.
  std::function<Task<>(const Arena&)> conclude;
};

/// Serves until SIGINT or SIGTERM. `on_ready` is told the relay's address.
[[nodiscard]] Result<> run_relay(Config config,
                                 const std::function<void(const std::string&)>& on_ready,
                                 std::optional<ArenaRun> arena_run = {});

/// How to run a relay for one arena: on this machine only, and with nothing to slow its games.
[[nodiscard]] Result<Config> config_for_arena(Environment environment, const ArenaPlan& plan,
                                              const Path& database);

}  // namespace rookery
