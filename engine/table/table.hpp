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

  Table(Ports& ports, Pacing pacing) : ports_(ports), pacing_(pacing) {}

  /// The new game is stored and hosted.
  void create(Rules rules, ByColor<Seat> seats, bool show_eval, Opened done);
  /// Whether to host the game is left to the caller.
  void open(const std::string& id, Opened done);

 private:
  [[nodiscard]] std::string new_id() const;
  [[nodiscard]] std::shared_ptr<LiveGame> find(const std::string& id) const;
  std::shared_ptr<LiveGame> admit(Game game);

  Ports& ports_;
  Pacing pacing_;
  std::map<std::string, std::weak_ptr<LiveGame>> games_;
};

}  // namespace rookery
