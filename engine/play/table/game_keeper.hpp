#pragma once

#include <map>

#include "play/table/assessor.hpp"
#include "play/table/table.hpp"

namespace rookery {

/// Looks after a shared table's games whether or not anyone is there: it hosts each until it ends,
/// limits their number, and has them assessed. An idle game is aborted if it has not begun.
/// Otherwise it sleeps: it stays in the store, and in memory only while somebody holds it.
class GameKeeper : private Table::Keeper {
 public:
  struct Settings {
    std::size_t most_active_games = 200;
    /// How long a game without a running clock may go without activity before it is idle.
    std::optional<Milliseconds> idle_timeout;
    /// For each position, if spectators are to see evaluations.
    std::optional<Budget> assessment;
    /// Who makes it, if not the table's own analyst.
    Analyst* analyst = nullptr;
    /// When the last host was last alive, unless it still is. Nobody pays for the time since.
    std::optional<Milliseconds> idle_since;
    /// Hears when a game starts being hosted, when it ends, and when it cannot be resumed.
    std::function<void(std::string_view event, const std::string& id, const std::string& detail)>
        on_event = [](auto&&...) {};
  };

  GameKeeper(Table& table, Settings settings);
  GameKeeper(const GameKeeper&) = delete;
  GameKeeper& operator=(const GameKeeper&) = delete;
  ~GameKeeper() override;

  /// Hosts every stored game that is active and not asleep, and not only those that are opened.
  Task<> host_all();
  /// Reloads the hosted games that another process has changed.
  Task<> refresh();
  /// Marks a spectator's interest for as long as the result is kept.
  Pending follow(const Live& live);

  /// For as long as the store can take no move.
  void stop_clocks(Milliseconds since);
  void start_clocks();

  /// Not counting those that sleep.
  [[nodiscard]] std::size_t active_games() const { return games_awake_[0] + games_awake_[1]; }
  [[nodiscard]] bool has_running_clock() const { return running_clocks_ > 0; }

 private:
  struct Hosted {
    std::weak_ptr<LiveGame> live;
    /// The same, unless it sleeps.
    Live awake;
    /// As last seen, to tell a change to the game from one to a presence.
    GameState seen;
    Pending watch;
  };

  [[nodiscard]] Result<Pending> reserve_room(bool is_for_arena) override;
  [[nodiscard]] bool is_asleep(const std::string& id) const override;
  void keep(const Live& live) override;
  void review(const std::string& id);
  void set_awake(Hosted& hosted, bool is_awake);
  [[nodiscard]] std::vector<Live> live_games() const;
  [[nodiscard]] Milliseconds idle_before() const;
  [[nodiscard]] bool is_idle(const Game& game) const;
  void tidy_idle_games();

  Table& table_;
  Settings settings_;
  std::optional<Assessor> assessor_;
  std::map<std::string, Hosted> hosted_;
  int running_clocks_ = 0;
  /// Both are indexed by whether the games are an arena's.
  std::array<std::size_t, 2> games_awake_{};
  std::array<std::size_t, 2> games_coming_{};
  Pending idle_timer_;
};

}  // namespace rookery
