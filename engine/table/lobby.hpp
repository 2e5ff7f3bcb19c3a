#pragma once

#include <map>

#include "table/commentator.hpp"
#include "table/table.hpp"

namespace rookery {

/// Looks after a shared table's games whether or not anyone is there: it hosts each until it ends,
/// limits their number, calls off the abandoned, and has them assessed.
class Lobby : private Table::Keeper {
 public:
  struct Settings {
    std::size_t most_active_games = 200;
    /// How long a game without a running clock may go without activity.
    std::optional<Milliseconds> idle_timeout;
    /// For each position, if spectators are to see evaluations.
    std::optional<Budget> assessment;
    /// Who makes it, if not the table's own analyst.
    Analyst* assessor = nullptr;
    /// When the last host was last alive, unless it still is. Nobody pays for the time since.
    std::optional<Milliseconds> idle_since;
    /// Hears when a game starts being hosted, when it ends, and when it cannot be resumed.
    std::function<void(std::string_view event, const std::string& id, const std::string& detail)>
        on_event = [](auto&&...) {};
  };

  /// The table's ports include a registry.
  Lobby(Table& table, Settings settings);
  Lobby(const Lobby&) = delete;
  Lobby& operator=(const Lobby&) = delete;
  ~Lobby() override;

  /// Hosts every active game in the store, and not only those that are opened. Fails if a clock
  /// could not be given its time back.
  [[nodiscard]] Result<> host_all();
  /// Reloads the hosted games that another process has changed.
  void refresh();
  /// Marks a spectator's interest for as long as the result is kept.
  Pending follow(const std::shared_ptr<LiveGame>& live);

  [[nodiscard]] std::size_t active_games() const { return hosted_.size(); }
  [[nodiscard]] bool has_running_clock() const { return running_clocks_ > 0; }

 private:
  struct Hosted {
    std::shared_ptr<LiveGame> live;
    /// As last seen, to tell a change to the game from one to a presence.
    GameState seen;
    Pending watch;
  };

  [[nodiscard]] Result<> require_room() const override;
  void keep(const std::shared_ptr<LiveGame>& live) override;
  void review(const std::string& id);
  void call_off_idle_games();

  Table& table_;
  Settings settings_;
  std::optional<Commentator> commentator_;
  std::map<std::string, Hosted> hosted_;
  int running_clocks_ = 0;
  Result<> resumed_;
  Pending idle_timer_;
};

}  // namespace rookery
