#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/json_fwd.hpp"
#include "base/result.hpp"
#include "table/record.hpp"

namespace rookery {

enum class GameStatus : std::uint8_t { Active, Finished };
constexpr std::array<std::string_view, 2> names_of(GameStatus /*tag*/) {
  return {"active", "finished"};
}

/// The port of a host where strangers share the table: it makes their secrets, and finds stored
/// games by index, which is quick enough to answer at once.
class Registry {
 public:
  struct Page {
    std::optional<GameStatus> status;
    int limit;
    int offset = 0;
    /// With one, each summary lists the sides that it opens as `yours`.
    std::string key;
  };
  /// A seat that a key opens.
  struct Holding {
    std::string game_id;
    /// With chess, which a seat in another game does not limit.
    Assistance assistance;
    bool is_active;
  };
  struct Revision {
    std::string game_id;
    int number;
  };

  virtual ~Registry() = default;

  [[nodiscard]] virtual std::string new_token() = 0;
  /// What is kept of a token or an identity. The empty secret has the empty key, which opens
  /// nothing.
  [[nodiscard]] virtual std::string key_of(std::string_view secret) = 0;

  /// An array of summaries, the game with the latest activity first.
  [[nodiscard]] virtual Result<Json> summaries(const Page& page) = 0;
  /// Every active game, the newest first, and then the newest that is over.
  [[nodiscard]] virtual Result<std::vector<Holding>> holdings(const std::string& key) = 0;
  /// The newest game with an open seat for an agent, on `side` if that is given.
  [[nodiscard]] virtual Result<std::optional<std::string>> newest_open_game(
      std::optional<Color> side) = 0;
  /// Without those that can sleep and have seen no activity since `idle_before`.
  [[nodiscard]] virtual Result<std::vector<Revision>> active_games(Milliseconds idle_before) = 0;
  virtual void remove(const std::string& id, std::function<void(Result<>)> done) = 0;
};

}  // namespace rookery
