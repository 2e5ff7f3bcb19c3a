#pragma once

#include <map>

#include "review/habits.hpp"

namespace rookery {

/// The side that a player had, by the game's tags. Case, accents and the order of names are
/// ignored.
[[nodiscard]] std::optional<Color> side_of_player(const PgnGame& game, std::string_view player);

/// Finds whose games these are.
class PlayerCount {
 public:
  void add(const PgnGame& game);
  /// Empty if no game names a player.
  [[nodiscard]] const std::string& most_frequent() const { return leader_; }
  /// Whether that player is in most of the games, in more than anyone else, and in three at least.
  [[nodiscard]] bool is_clear() const {
    return !is_tied_ && leaders_games_ >= 3 && 2 * leaders_games_ > all_games_;
  }
  [[nodiscard]] bool has(std::string_view player) const;

 private:
  std::map<std::string, int> games_;
  std::string leader_;
  int leaders_games_ = 0;
  int all_games_ = 0;
  bool is_tied_ = false;
};

/// How games ended for one side.
struct Results {
  int games = 0;
  int wins = 0;
  int draws = 0;
  int losses = 0;

  /// `result` is as PGN has it. An unfinished game counts only among the `games`.
  void add(std::string_view result, Color side);

  ROOKERY_FIELDS(games, wins, draws, losses)
};

struct ResultsView {
  Spread<Results> results;
  std::optional<double> accuracy;

  ROOKERY_FIELDS(results, accuracy)
};

/// The results of some games, and the mean of their accuracies.
struct Performance {
  Results results;
  MeanAccuracy accuracy;

  [[nodiscard]] ResultsView view() const { return {results, accuracy.value()}; }
};

struct ResultsInOpening {
  std::string opening;
  Color color;
  Spread<ResultsView> results;

  ROOKERY_FIELDS(opening, color, results)
};

/// By an opening's name and the player's side.
struct PerformanceByOpening : std::map<std::pair<std::string, Color>, Performance> {
  /// The most played first.
  [[nodiscard]] std::vector<ResultsInOpening> view() const;
};

/// The errors that rest on one motif.
struct MotifCost {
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

  std::string player;
  Spread<ResultsView> results;
  MoveCounts counts;
  BySide<ResultsView> by_color;
  ByPhase<InPhase> by_phase;
  std::vector<ResultsInOpening> by_opening;
  std::vector<MotifCost> motifs;
  /// A sentence for each game of the player's that does not count.
  IfAny<Texts> left_out;

  ROOKERY_FIELDS(player, results, counts, by_color, by_phase, by_opening, motifs, left_out)
};

/// One player's strengths and habits over many games.
class PlayerReport {
 public:
  explicit PlayerReport(std::string player, Texts left_out = {})
      : player_(std::move(player)), left_out_(std::move(left_out)) {}

  /// Ignores a game of other players. `number` is how the report refers to it.
  void add(const PgnGame& game, const GameReview& review, std::size_t number);
  void leave_out(std::string why);
  [[nodiscard]] ReportView view() const;

 private:
  /// Both costs are as a `Lapse` has them.
  struct MotifTotal {
    MotifCost shown;
    int cost = 0;
    int worst_cost = 0;
  };

  void note_motifs(const ReviewView& review, Color side, std::size_t game);

  std::string player_;
  Texts left_out_;
  Performance overall_;
  ByColor<Performance> by_side_;
  PerformanceByOpening by_opening_;
  Tally moves_;
  ByPhase<Tally> moves_by_phase_;
  ByPhase<MeanAccuracy> by_phase_;
  std::map<Motif, MotifTotal> by_motif_;
};

}  // namespace rookery
