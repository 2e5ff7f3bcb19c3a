#pragma once

#include "arena/tournament.hpp"
#include "play/play.hpp"

namespace rookery {

/// Plays a tournament at a table. Each game's id follows from its place in the schedule, so the
/// stored games are the whole of its progress, and it goes on from wherever they stand.
class Arena {
 public:
  enum class Status : std::uint8_t { Running, Stopped, Finished };

  Arena(Play& play, ArenaPlan plan) : play_(play), plan_(std::move(plan)) {}
  Arena(const Arena&) = delete;
  Arena& operator=(const Arena&) = delete;
  ~Arena() = default;

  /// Finds its stored games, and goes on from there.
  Task<> resume();
  /// Starts the next game, if one may start.
  void advance();

  [[nodiscard]] const ArenaPlan& plan() const { return plan_; }
  [[nodiscard]] const Tournament& tournament() const { return tournament_; }
  [[nodiscard]] Status status() const;
  /// Why it has stopped, or why one of its games has.
  [[nodiscard]] std::optional<std::string> problem(bool in_full = true) const;
  [[nodiscard]] std::size_t games_ended() const {
    return tournament_.entries().size() - live_.size();
  }
  [[nodiscard]] std::int64_t tokens_spent() const;
  [[nodiscard]] std::vector<GameState> live_games() const;
  /// The games that have ended.
  Task<std::string> to_pgn() const;
  /// Goes on, if it had stopped at a lower one.
  void set_token_cap(std::optional<std::int64_t> cap);

  /// Aborts the games in progress, and starts no more.
  Task<> call_off();

 private:
  struct Running {
    Live live;
    Pending watch;
  };

  [[nodiscard]] Fixture fixture_of(std::size_t game) const {
    return {plan_.id, plan_.name, int(game) + 1};
  }
  [[nodiscard]] Tournament::Entry entry_of(const Game& game) const;
  [[nodiscard]] bool is_out_of_tokens() const {
    const auto cap = plan_.cap_in_force();
    return cap && tokens_spent() >= *cap;
  }
  void follow(std::size_t game, const Live& live);
  void review(std::size_t game);
  void stop_games();
  Task<> start_games();

  Play& play_;
  Table& table_ = play_.table();
  ArenaPlan plan_;
  Tournament tournament_{plan_};
  std::map<std::size_t, Running> live_;
  std::int64_t tokens_of_ended_games_ = 0;
  std::optional<std::string> cannot_start_;
  /// When it last ran out of tokens. No clock is charged for the time since.
  Milliseconds stopped_at_ = 0;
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
