#pragma once

#include "library/games/collection.hpp"

namespace rookery {

/// A move of the user's, with what it takes to find it again.
struct ExampleMove {
  std::string game_id;
  int ply;
  /// Such as "14... Nf6".
  std::string move;
  std::string opponent;
  IfAny<std::string> why;

  ROOKERY_FIELDS(game_id, ply, move, opponent, why)
};

/// `ply` counts from 1. The reason comes from the game's stored review.
Task<ExampleMove> example_at(const Collection& games, SharedEntry game, int ply);

struct GameLapse {
  SharedEntry game;
  Lapse lapse;
};

/// The user's in these games, the costliest first. A game without a review has none.
[[nodiscard]] std::vector<GameLapse> lapses_in(const Collection& games,
                                               const std::vector<SharedEntry>& some,
                                               Classification least);

}  // namespace rookery
