#pragma once

#include "arena/arena.hpp"
#include "models/arena_players.hpp"
#include "serve/config.hpp"

namespace rookery {

/// An arena that a relay is started for.
struct ArenaRun {
  ArenaPlan plan;
  ArenaPlayers players{};
  /// Whether the relay goes on serving once the arena has come to rest.
  bool stays = false;
  /// Is shown the arena several times a second, and says whether it is still wanted.
  std::function<bool(const Arena&)> follow;
  /// Each time that the arena has come to rest, or when the relay ends before that.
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
