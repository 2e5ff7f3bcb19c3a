#pragma once

#include <map>
#include <memory>

#include "table/live_game.hpp"

namespace rookery {

/// Creates and opens games. A game stays live for as long as somebody holds it, and is live only
/// once however many do.
class Table {
 public:
  using Opened = std::function<void(Result<std::shared_ptr<LiveGame>>)>;

  /// Has a say in which games there are, and hears of each that becomes live.
  class Keeper {
   public:
    virtual ~Keeper() = default;
    [[nodiscard]] virtual Result<> require_room() const = 0;
    virtual void keep(const std::shared_ptr<LiveGame>& live) = 0;
  };

  Table(Ports& ports, Pacing pacing) : ports_(ports), pacing_(pacing) {}

  [[nodiscard]] Ports& ports() const { return ports_; }
  void set_keeper(Keeper* keeper) { keeper_ = keeper; }

  /// The new game is stored and hosted.
  void create(Rules rules, ByColor<Seat> seats, bool show_eval, Opened done);
  /// Whether to host the game is left to the caller.
  void open(const std::string& id, Opened done);
  /// For a game that has left the store: whoever still holds it is the last to.
  void forget(const std::string& id) { games_.erase(id); }

 private:
  [[nodiscard]] std::string new_id() const;
  [[nodiscard]] std::shared_ptr<LiveGame> find(const std::string& id) const;
  std::shared_ptr<LiveGame> admit(Game game);

  Ports& ports_;
  Pacing pacing_;
  std::map<std::string, std::weak_ptr<LiveGame>> games_;
  std::size_t size_after_sweep_ = 0;
  Keeper* keeper_ = nullptr;
};

}  // namespace rookery
