#pragma once

#include "base/json_fwd.hpp"
#include "table/live_game.hpp"

/// A game as programs read it; relay/openapi.yaml describes these shapes.
namespace rookery {

/// What a reader may be told.
struct Audience {
  Assistance assistance = Assistance::Facts;
  bool sees_evaluations = false;

  /// Whoever shows no secret of this game's, or else the player that `keys` prove them to be.
  [[nodiscard]] static Audience with_keys(const Game& game, const std::vector<std::string>& keys);
  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 misreads a defaulted <=>.
  auto operator<=>(const Audience&) const = default;
};

[[nodiscard]] Json game_json(const LiveGame& live, Audience audience);

/// A line in a list of games.
[[nodiscard]] Json summary_of(const Game& game);

/// The checked king's square, or null.
[[nodiscard]] Json check_json(const Position& position);

/// `[from, to]`.
[[nodiscard]] Json squares_json(Move move);
/// Those of the line's last move, or null.
[[nodiscard]] Json last_move_json(const Line& line);

}  // namespace rookery
