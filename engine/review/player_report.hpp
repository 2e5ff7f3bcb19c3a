#pragma once

#include <map>

#include "review/line_views.hpp"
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

struct ResultsView {
  int games = 0;
  int wins = 0;
  int draws = 0;
  int losses = 0;
  std::optional<double> accuracy;

  ROOKERY_FIELDS(games, wins, draws, losses, accuracy)
};

/// The errors that a motif had a part in.
struct Habit {
  struct Example {
    std::size_t game = 0;
    std::size_t ply = 0;
    std::string why;

    ROOKERY_FIELDS(game, ply, why)
  };

  std::string motif;
  int allowed = 0;
  int missed = 0;
  double points_lost = 0;
  Example worst;

  ROOKERY_FIELDS(motif, allowed, missed, points_lost, worst)
};

struct ReportView {
  struct InPhase {
    std::optional<double> accuracy;
    MoveCounts counts;

    ROOKERY_FIELDS(accuracy, counts)
  };
  struct InOpening {
    std::string opening;
    Color color;
    Spread<ResultsView> results;

    ROOKERY_FIELDS(opening, color, results)
  };

  std::string player;
  Spread<ResultsView> results;
  MoveCounts counts;
  BySide<ResultsView> by_color;
  ByPhase<InPhase> by_phase;
  std::vector<InOpening> by_opening;
  std::vector<Habit> motifs;

  ROOKERY_FIELDS(player, results, counts, by_color, by_phase, by_opening, motifs)
};

/// One player's strengths and habits over many games.
class PlayerReport {
 public:
  explicit PlayerReport(std::string player) : player_(std::move(player)) {}

  /// Ignores a game of other players. `number` is how the report refers to it.
  void add(const PgnGame& game, const GameReview& review, std::size_t number);
  [[nodiscard]] ReportView view() const;

 private:
  struct Record {
    ResultsView results;
    Tally moves;

    [[nodiscard]] ResultsView view() const;
  };

  /// Both costs are in 100 of a game's points.
  struct HabitCosts {
    Habit habit;
    double cost = 0;
    double worst_cost = 0;
  };

  void note_motifs(const ReviewedMove& move, std::size_t game, std::size_t ply);

  std::string player_;
  Record overall_;
  ByColor<Record> by_side_;
  std::map<std::pair<std::string, Color>, Record> by_opening_;
  ByPhase<Tally> by_phase_;
  std::map<std::string, HabitCosts> by_motif_;
};

}  // namespace rookery
