#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "play/table/stored_game.hpp"

namespace rookery {

enum class GameStatus : std::uint8_t { Active, Finished };
constexpr std::array<std::string_view, 2> names_of(GameStatus /*tag*/) {
  return {"active", "finished"};
}

/// Games in the store, with the indexes that find them.
class GameStore {
 public:
  struct Listing {
    std::optional<GameStatus> status;
    std::size_t limit;
    std::size_t offset = 0;
  };

  /// A game with a seat that some key opens.
  struct HeldGame {
    std::string id;
    /// With chess, which a seat in another game does not limit.
    Assistance assistance;
    bool is_active;
  };

  explicit GameStore(Store& store) : store_(store) {}

  /// Fails with `Store::kStale` unless `before` is the stored state. A new game has none.
  Pending save(const Game* before, const Game& after, std::function<void(Result<>)> done);
  Task<Game> load(std::string id);
  Task<> remove(std::string id);

  /// The game with the latest activity first.
  Task<std::vector<GameHeader>> list(Listing listing);
  /// Every active game, the newest first, and then the newest that is over.
  Task<std::vector<HeldGame>> held_by(std::string key);
  /// The ids of the games that are over and were last changed at or after `since`.
  Task<Texts> finished_since(Milliseconds since, std::size_t limit = KeyRange::kAll);
  /// The ids of the games that are over and in which this key opens a seat.
  Task<Texts> finished_by(std::string key);
  /// The newest game with an open seat for an agent, on `side` if that is given; or else "".
  Task<std::string> newest_open_game(std::optional<Color> side);
  /// The revisions of the active games, without those that have been able to sleep since then.
  Task<std::map<std::string, int>> awake_games(Milliseconds idle_before);

  /// Rewrites the games that a host has found in format 1 and put under "old-game". Each is
  /// converted whole or not at all, so an interrupted run goes on at the next start.
  Task<> upgrade();

 private:
  Store& store_;
};

}  // namespace rookery
