#pragma once

#include "cli/arena_file.hpp"
#include "models/arena_players.hpp"

namespace rookery::cli {

struct ArenaField {
  std::vector<Entrant> entrants;
  ArenaPlayers players;
  /// For each model whose key is not set, what to set.
  Texts missing_keys;
};

/// Sets up the players that are described. `budget` is for each move of a UCI engine.
[[nodiscard]] Result<ArenaField> set_up_field(const std::vector<PlayerDescription>& descriptions,
                                              Invocation& invocation, const Budget& budget);

}  // namespace rookery::cli
