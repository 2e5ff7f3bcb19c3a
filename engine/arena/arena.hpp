#pragma once

#include "arena/tournament.hpp"
#include "table/table.hpp"

namespace rookery {

/// Plays a tournament at a table. Each game's id follows from its place in the schedule, so the
/// stored games are the whole of its progress, and it goes on from wherever they stand. The table's
/// store has to answer at once.
class Arena {
 public:
  enum class Status : std::uint8_t { Running, Stopped, Finished };

  Arena(Table& table, ArenaPlan plan);
  Arena(const Arena&) = delete;
  Arena& operator=(const Arena&) = delete;
  ~Arena() = default;

  [[nodiscard]] const ArenaPlan& plan() const { return plan_; }
  [[nodiscard]] const Tournament& tournament() const { return tournament_; }
  [[nodiscard]] Status status() const;
  /// Why it has stopped, or why one of its games has.
  [[nodiscard]] std::optional<std::string> problem() const;
  [[nodiscard]] std::size_t games_ended() const {
    return tournament_.entries().size() - live_.size();
  }
  [[nodiscard]] std::int64_t tokens_spent() const;
  [[nodiscard]] std::vector<GameState> live_games() const;
  /// Every game that has ended, in the order of the schedule.
  [[nodiscard]] Result<std::string> to_pgn() const;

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
    return plan_.token_cap && tokens_spent() >= *plan_.token_cap;
  }
  void follow(std::size_t game, const std::shared_ptr<LiveGame>& live);
  void review(std::size_t game);
  void advance();

  Table& table_;
  const ArenaPlan plan_;
  Tournament tournament_{plan_};
  std::map<std::size_t, Running> live_;
  std::int64_t tokens_of_ended_games_ = 0;
  std::optional<std::string> cannot_start_;
  Pending next_step_;
};

constexpr std::array<std::string_view, 3> names_of(Arena::Status /*tag*/) {
  return {"running", "stopped", "finished"};
}

}  // namespace rookery
