#pragma once

#include "play/views.hpp"

namespace rookery {

/// A new game, and the tokens of the seats that its caller has taken there.
struct SeatedGame {
  GameView game;
  Dictionary<std::string> tokens;

  /// What its caller is told of it.
  [[nodiscard]] static GameView view(const LiveGame& live, Assistance assistance) {
    return view_of(live, {.assistance = assistance, .invitations = true});
  }

  ROOKERY_FIELDS(game, tokens)
};

}  // namespace rookery
