#pragma once

#include <map>

#include "review/tally.hpp"

namespace rookery {

/// The side that a player had, by the game's tags and in any case.
[[nodiscard]] std::optional<Color> side_of_player(const PgnGame& game, std::string_view player);

/// Finds whose games these are.
class PlayerCount {
 public:
  void add(const PgnGame& game);
  /// Empty if no game names a player.
  [[nodiscard]] const std::string& most_frequent() const { return leader_; }

 private:
  std::map<std::string, int> games_;
  std::string leader_;
  int leaders_games_ = 0;
};

/// One player's strengths and habits over many games.
class PlayerReport {
 public:
  explicit PlayerReport(std::string player) : player_(std::move(player)) {}

  /// Ignores a game of other players. `number` is how the report refers to it.
  void add(const PgnGame& game, const GameReview& review, std::size_t number);
  [[nodiscard]] Json to_json() const;

 private:
  struct Record {
    int games = 0;
    int wins = 0;
    int draws = 0;
    int losses = 0;
    Tally moves;

    [[nodiscard]] Json to_json() const;
  };

  /// The errors that a motif had a part in.
  struct Habit {
    int allowed = 0;
    int missed = 0;
    /// In 100 of a game's points.
    double cost = 0;
    /// The dearest of them.
    double worst_cost = 0;
    std::size_t game = 0;
    std::size_t ply = 0;
    std::string why;
  };

  void note_motifs(const ReviewedMove& move, std::size_t game, std::size_t ply);

  std::string player_;
  Record overall_;
  ByColor<Record> by_side_;
  std::map<std::pair<std::string, Color>, Record> by_opening_;
  std::array<Tally, names_of(Phase{}).size()> by_phase_;
  std::map<std::string, Habit> by_motif_;
};

}  // namespace rookery
