#pragma once

#include "base/json_fwd.hpp"
#include "client/relay_client.hpp"
#include "client/seat_file.hpp"

namespace rookery {

/// One of a relay's games, and this user's seat in it.
class RemoteGame {
 public:
  struct Seat {
    Color side;
    /// Empty for a spectator.
    std::string token;
  };

  /// `name` is the game's id, or its link. `token` overrides the seat file.
  RemoteGame(RelayClient relay, std::string_view name, std::optional<std::string> token);

  [[nodiscard]] const RelayClient& relay() const { return relay_; }
  [[nodiscard]] const std::string& id() const { return id_; }
  [[nodiscard]] std::string path(std::string_view rest) const;

  /// `side` is needed only where the user holds both. Having none is `missing_token`.
  [[nodiscard]] Result<Seat> own_seat(std::optional<Color> side) const;
  /// The user's seat, or else a spectator's place on `side`.
  [[nodiscard]] Result<Seat> point_of_view(std::optional<Color> side) const;
  /// Takes a seat, by default the first open one, and saves its token.
  [[nodiscard]] Result<Seat> join(std::optional<Color> side, const std::string& name) const;
  [[nodiscard]] Result<> keep(const Seat& seat) const;

  /// The Turn, once it is the seat's move, an offer or an answer has come, the game is over, or
  /// `timeout` has passed. While the relay is down it warns once and keeps trying.
  [[nodiscard]] Result<Json> await_turn(const Seat& seat, std::optional<Milliseconds> timeout,
                                        bool is_brief) const;
  /// Saves the PNG at `rest` of the game's path, by default under the user's home folder.
  [[nodiscard]] Result<Path> save_picture(const std::string& rest, const Seat& seat,
                                          std::optional<Path> file = {}) const;

 private:
  RelayClient relay_;
  std::string id_;
  std::optional<std::string> token_;
  SeatFile seats_;
};

}  // namespace rookery
