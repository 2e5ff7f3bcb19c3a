#pragma once

#include "cli/command.hpp"
#include "client/remote_game.hpp"
#include "models/command_player.hpp"

/// What the commands that act on a relay's game have in common.
namespace rookery::cli {

inline constexpr Option kGameOption{"game", "The game's id or link", Option::Required};
inline constexpr Option kSideOption{"--side", "white or black"};
inline constexpr Option kTurnTimeoutOption{"--turn-timeout",
                                           "Seconds for each run of a command; default 900"};
inline constexpr Option kPassOption{
    "--pass-env", "API keys' variables that a command may inherit, with commas between them"};

struct NamedGame {
  RemoteGame game;
  std::optional<Color> side;
};

[[nodiscard]] Result<NamedGame> named_game(Invocation& invocation);

/// Makes a command of a function that is given the game.
template <Exit (*Run)(Invocation&, const RemoteGame&, std::optional<Color> side)>
Exit on_game(Invocation& invocation) {
  return named_game(invocation).and_then([&](const NamedGame& named) {
    return Run(invocation, named.game, named.side);
  });
}

/// Makes a command of a function that is given the user's seat too.
template <Exit (*Run)(Invocation&, const RemoteGame&, const RemoteGame::Seat&)>
Exit on_seat(Invocation& invocation) {
  const auto named = named_game(invocation);
  const auto seat = named ? named->game.own_seat(named->side) : fail(named.error());
  return seat ? Run(invocation, named->game, *seat) : fail(seat.error());
}

/// A bad option shows in the settings' verdict.
[[nodiscard]] BridgedCommand bridged_command(Invocation& invocation, std::string line);
/// "=== GAME OVER: " and the result of a Game.
[[nodiscard]] std::string ending_of(const Json& game);

/// A player's spec, as the REST API takes it.
[[nodiscard]] Result<Json> read_player(std::string_view option, std::string_view text);
/// Such as "5+3".
[[nodiscard]] Result<Json> read_time_control(std::string_view text);

}  // namespace rookery::cli
