#pragma once

#include "library/insights/examples.hpp"
#include "review/player_report.hpp"
#include "tools/detail.hpp"

/// What the reviews of many games say of the user's play.
namespace rookery {

/// The mistakes and blunders of one kind.
struct HabitCost {
  Habit habit;
  std::string_view name;
  std::string_view advice;
  /// Of the puzzles that train it.
  IfAny<std::string_view> theme;
  int times = 0;
  int games = 0;
  /// The expected score that they gave away, where a win is 1.
  double points_lost = 0;
  /// The costliest, each from another game.
  std::vector<ExampleMove> examples;

  ROOKERY_FIELDS(habit, name, advice, theme, times, games, points_lost, examples)
};

struct PlayOnClock {
  ClockShare time_left;
  int moves = 0;
  int errors = 0;
  std::optional<double> accuracy;

  ROOKERY_FIELDS(time_left, moves, errors, accuracy)
};

struct WinningPositions {
  /// The finished games in which the user had one, and those of them that they did not win.
  int games = 0;
  int not_won = 0;
  /// Of the latest of those, the last move that was made in a winning position.
  std::vector<ExampleMove> examples;

  ROOKERY_FIELDS(games, not_won, examples)
};

struct GameAccuracy {
  std::string game_id;
  std::string date;
  std::string opponent;
  double accuracy;

  ROOKERY_FIELDS(game_id, date, opponent, accuracy)
};

struct Insights {
  /// The costliest first.
  std::vector<HabitCost> habits;
  /// Of the games that have been reviewed. Only those count in any of this.
  Spread<ResultsView> results;
  ByPhase<std::optional<double>> by_phase;
  std::vector<PlayOnClock> by_clock;
  std::vector<ResultsInOpening> by_opening;
  WinningPositions winning_positions;
  /// The oldest first; only in full.
  IfAny<std::vector<GameAccuracy>> over_time;

  ROOKERY_FIELDS(habits, results, by_phase, by_clock, by_opening, winning_positions, over_time)
};

/// `own` are games of the user's, the newest first.
Task<Insights> insights_into(const Collection& games, std::vector<SharedEntry> own, Detail detail);

}  // namespace rookery
