#pragma once

#include <map>
#include <memory>

#include "async/concurrency.hpp"
#include "play/table/live_game.hpp"

namespace rookery {

inline constexpr std::size_t kIdLength = 10;

/// Letters and digits, the same for the same seed.
[[nodiscard]] std::string id_from(std::uint64_t seed);
[[nodiscard]] std::string game_id_of(const Fixture& fixture);
/// For the game that is to follow this one. Two players who ask at once thus get the same game.
[[nodiscard]] std::string next_game_id_of(const GameRecord& record);

/// Lent by the feature that plays arenas, whose results are their games.
class ArenaGames {
 public:
  virtual ~ArenaGames() = default;
  [[nodiscard]] virtual Result<> allow_removal(const Fixture& fixture) const = 0;
};

/// Creates and opens games. A game stays live for as long as somebody holds it, and is live only
/// once however many do.
class Table {
 public:
  /// Has a say in which games there are, and hears of each that becomes live.
  class Keeper {
   public:
    virtual ~Keeper() = default;
    /// Holds a place for a new game for as long as the result is kept.
    [[nodiscard]] virtual Result<Pending> reserve_room(bool is_for_arena) = 0;
    /// Whether an active game has been idle so long that it no longer counts as being played.
    [[nodiscard]] virtual bool is_asleep(const std::string& id) const = 0;
    virtual void keep(const Live& live) = 0;
  };

  Table(TablePorts& ports, Pacing pacing) : ports_(ports), pacing_(pacing) {}

  [[nodiscard]] TablePorts& ports() const { return ports_; }
  void set_keeper(Keeper* keeper) { keeper_ = keeper; }

  struct NewGame {
    Rules rules;
    ByColor<Seat> seats{};
    bool show_eval = false;
    std::optional<std::int64_t> token_cap;
    /// An arena's game has a place there, and may start with some moves.
    std::optional<Fixture> fixture;
    std::vector<std::string> opening;
    /// Empty for a new one. If a game has this id already, the result is `Store::kStale`.
    std::string id;
    std::string left_game_id;
    std::string owner;
  };

  /// The new game is stored and hosted, even if the task is cancelled meanwhile.
  Task<Live> create(NewGame wanted) { return tasks_.to_the_end(add(std::move(wanted))); }
  /// Whether to host the game is left to the caller.
  Task<Live> open(std::string id);
  /// Null unless it is live.
  [[nodiscard]] Live find(const std::string& id) const;
  [[nodiscard]] bool is_asleep(const std::string& id) const {
    return keeper_ != nullptr && keeper_->is_asleep(id);
  }
  /// Deletes a game. Whoever still holds it is the last to.
  Task<> remove(std::string id) { return tasks_.to_the_end(erase(std::move(id))); }
  [[nodiscard]] Signal<std::string>& removed() { return removed_; }

 private:
  [[nodiscard]] Result<Game> set_up(NewGame wanted);
  Task<Live> add(NewGame wanted);
  Task<> erase(std::string id);
  Live admit(Game game);

  TablePorts& ports_;
  Pacing pacing_;
  std::map<std::string, std::weak_ptr<LiveGame>> games_;
  std::size_t size_after_sweep_ = 0;
  Keeper* keeper_ = nullptr;
  Milliseconds last_created_at_ = 0;
  Signal<std::string> removed_;
  TaskGroup tasks_;
};

}  // namespace rookery
