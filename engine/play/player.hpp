#pragma once

#include <optional>
#include <string>

#include "play/table/live_game.hpp"

namespace rookery {

/// Somebody in a seat. Every tool, route and control that plays does so through this. A seat can
/// change hands while a change waits its turn, so their right to it is checked with each change.
struct Player {
  Live live;
  Color side;
  /// What the seat has to open to. A page holds every seat of its own games, and needs none.
  std::optional<std::string> key;
  /// What the seat has to be for, where a page shares its seats between a person and an agent.
  std::optional<PlayerKind> kind;
  /// Whether the first change claims the seat, if it is open.
  bool takes_open_seat = false;

  /// How a move deals with offers that its player has not been told of.
  enum class Offers : std::uint8_t {
    /// They are on the player's screen.
    Seen,
    /// The move would decline them, so it is refused once.
    Heed,
  };

  [[nodiscard]] const Game& game() const { return live->game(); }

  /// A request that is sent again, because its answer was lost, succeeds again if `may_repeat`.
  Task<> move(MoveRequest request, Offers offers = Offers::Seen, bool may_repeat = false) const;
  /// Only a claim of a draw takes a `move`: the one that brings the draw about.
  Task<> act(Action action, std::string move = {}) const;
  Task<> express(Mood mood) const;
  Task<> change(LiveGame::Change change) const;
};

/// How to answer the offers that stand, in a relay's tools. Each sentence has a space before it.
[[nodiscard]] std::string offer_advice(const Game& game, Color side);

/// For `OpenQuestions`: what the agent in that seat follows.
[[nodiscard]] inline std::string seat_topic(const std::string& game_id, Color side) {
  return "seat " + game_id + " " + std::string(name_of(side));
}

}  // namespace rookery
