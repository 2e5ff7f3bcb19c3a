#pragma once

#include "arena/game_reviews.hpp"

namespace rookery {

/// Plays a tournament at a table. Each game's id follows from its place in the schedule, so the
/// stored games are the whole of its progress, and it goes on from wherever they stand.
class Arena {
 public:
  enum class Status : std::uint8_t { Running, Stopped, Finished };

  Arena(Analyzer& analyzer, ArenaPlan plan)
      : play_(analyzer.play), plan_(std::move(plan)), reviews_(analyzer, tournament_) {}
  Arena(const Arena&) = delete;
  Arena& operator=(const Arena&) = delete;
  ~Arena() = default;

  /// Finds its stored games, and goes on from there.
  Task<> resume();
  /// Starts the next game, if one may start.
  void advance();

  [[nodiscard]] const ArenaPlan& plan() const { return plan_; }
  [[nodiscard]] const Tournament& tournament() const { return tournament_; }
  [[nodiscard]] const GameReviews& reviews() const { return reviews_; }
  [[nodiscard]] Play& play() const { return play_; }
  /// Of its games. Those that have ended may still be waiting to be judged.
  [[nodiscard]] Status status() const;
  [[nodiscard]] bool is_busy() const {
    return status() == Status::Running || reviews_.waiting() > 0;
  }
  /// Why it has stopped, or why one of its games has.
  [[nodiscard]] std::optional<std::string> problem(bool in_full = true) const;
  [[nodiscard]] std::size_t games_ended() const {
    return tournament_.entries().size() - live_.size();
  }
  [[nodiscard]] std::int64_t tokens_spent() const;
  [[nodiscard]] std::vector<GameState> live_games() const;
  /// Goes on, if it had stopped at a lower one.
  void set_token_cap(std::optional<std::int64_t> cap);

  /// Aborts the games in progress, and starts no more.
  Task<> call_off();

 private:
  struct Running {
    Live live;
    Pending watch;
    Pending retry;
  };

  [[nodiscard]] Tournament::Entry entry_of(const Game& game) const;
  [[nodiscard]] bool is_out_of_tokens() const {
    const auto cap = plan_.cap_in_force();
    return cap && tokens_spent() >= *cap;
  }
  void follow(std::size_t game, const Live& live);
  void update(std::size_t game);
  void end(std::size_t game, LiveGame::Change ending);
  void host_or_hold(LiveGame& live) const;
  void host_or_hold_all() const;
  [[nodiscard]] Table::NewGame new_game(std::size_t game,
                                        const ByColor<std::size_t>& players) const;
  Task<> start_games();

  Play& play_;
  Table& table_ = play_.table();
  ArenaPlan plan_;
  Tournament tournament_{plan_};
  GameReviews reviews_;
  std::map<std::size_t, Running> live_;
  std::int64_t tokens_of_ended_games_ = 0;
  std::optional<std::string> cannot_start_;
  bool is_resuming_ = false;
  bool is_starting_ = false;
  bool is_called_off_ = false;
  Signal<> started_;
  TaskGroup starting_;
  Pending next_step_;
};

constexpr std::array<std::string_view, 3> names_of(Arena::Status /*tag*/) {
  return {"running", "stopped", "finished"};
}

}  // namespace rookery
