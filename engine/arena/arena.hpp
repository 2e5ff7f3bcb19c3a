#pragma once

#include "arena/tournament.hpp"
#include "table/table.hpp"

namespace rookery {

/// Plays a tournament at a table. Each game's id follows from its place in the schedule, so the
/// stored games are the whole of its progress, and it goes on from wherever they stand. The table's
/// store has to load at once.
class Arena {
 public:
  enum class Status : std::uint8_t { Running, Stopped, Finished };

  /// A new one has no stored games to look for.
  Arena(Table& table, ArenaPlan plan, bool is_new = false);
  Arena(const Arena&) = delete;
  Arena& operator=(const Arena&) = delete;
  ~Arena() = default;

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
  /// Of `count` games of the schedule from `first` on, those that have ended.
  [[nodiscard]] Result<std::string> to_pgn(std::size_t first = 0,
                                           std::size_t count = SIZE_MAX) const;
  /// Goes on, if it had stopped at a lower one.
  void set_token_cap(std::int64_t cap);

  /// Aborts the games in progress, and starts no more.
  void call_off();

 private:
  struct Running {
    std::shared_ptr<LiveGame> live;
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
  void follow(std::size_t game, const std::shared_ptr<LiveGame>& live);
  void review(std::size_t game);
  void stop_games();
  void advance();
  void on_created(const Result<std::shared_ptr<LiveGame>>& live);

  Table& table_;
  ArenaPlan plan_;
  Tournament tournament_{plan_};
  std::map<std::size_t, Running> live_;
  std::int64_t tokens_of_ended_games_ = 0;
  std::optional<std::string> cannot_start_;
  /// When it last ran out of tokens. No clock is charged for the time since.
  Milliseconds stopped_at_ = 0;
  /// The number of the game that is on its way to the store, if one is.
  std::shared_ptr<std::size_t> starting_;
  Pending next_step_;
};

constexpr std::array<std::string_view, 3> names_of(Arena::Status /*tag*/) {
  return {"running", "stopped", "finished"};
}

}  // namespace rookery
