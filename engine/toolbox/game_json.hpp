#pragma once

#include "base/json_fwd.hpp"
#include "play/table/live_game.hpp"

/// A game as programs read it; relay/openapi.yaml describes these shapes.
namespace rookery {

/// What a reader may be told.
struct Audience {
  Assistance assistance = Assistance::Facts;
  bool sees_evaluations = false;
  /// Whether they are told why a model has stopped, in its provider's words.
  bool sees_problems = false;

  /// Whoever shows no secret of this game's, or else the player that `keys` prove them to be.
  [[nodiscard]] static Audience with_keys(const Game& game, const std::vector<std::string>& keys,
                                          bool has_api_key);
  auto operator<=>(const Audience&) const = default;
};

[[nodiscard]] Json game_json(const LiveGame& live, Audience audience);

/// The same with every position and every possible move spelt out, so that a page needs no rules of
/// its own.
[[nodiscard]] Json snapshot_of(const LiveGame& live, Audience audience);

/// A line in a list of games.
[[nodiscard]] Json summary_of(const Game& game);

}  // namespace rookery
