#pragma once

#include "cli/command.hpp"
#include "client/remote_game.hpp"

/// What the commands that act on a relay's game have in common.
namespace rookery::cli {

inline constexpr Option kGameOption{"game", "The game's id or link", Option::Required};
inline constexpr Option kSideOption{"--side", "white or black"};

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

/// "human", "agent", "engine[:level]" or "claude[:model[:effort]]", as the REST API takes it.
[[nodiscard]] Result<Json> read_player(std::string_view option, std::string_view text);
/// Such as "5+3".
[[nodiscard]] Result<Json> read_time_control(std::string_view text);

}  // namespace rookery::cli
