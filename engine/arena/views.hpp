#pragma once

#include "arena/arena.hpp"
#include "arena/standings.hpp"

/// An arena as programs read it.
namespace rookery {

void list_fields(Fields& fields, Scoreline& score);

struct ArenaSummary {
  std::string id;
  std::string name;
  Format format;
  Variant variant;
  Milliseconds created_at;
  Arena::Status status;
  std::optional<std::string> problem;
  std::size_t games_ended;
  std::size_t games_planned;
  std::int64_t tokens;
  std::optional<std::int64_t> token_cap;

  ROOKERY_FIELDS(id, name, format, variant, created_at, status, problem, games_ended, games_planned,
                 tokens, token_cap)
};

struct QualityView {
  std::optional<double> accuracy;
  std::optional<double> accuracy_margin;
  std::optional<double> blunder_rate;
  std::optional<double> blunder_margin;
  int moves_judged;

  ROOKERY_FIELDS(accuracy, accuracy_margin, blunder_rate, blunder_margin, moves_judged)
};

struct StandingView {
  std::string name;
  std::optional<long> elo;
  std::optional<long> low;
  std::optional<long> high;
  bool is_anchor;
  Spread<Scoreline> tally;
  int forfeits;
  int wins_by_forfeit;
  std::int64_t tokens_per_game;
  double seconds_per_move;
  int moves_by_other_models;
  Usage usage;
  Spread<QualityView> quality;
  ByPhase<QualityView> by_phase;
  int claims_checked;
  int claims_false;
  PlayerSetup setup;
  /// In the order of the standings.
  std::vector<Scoreline> against;

  ROOKERY_FIELDS(name, elo, low, high, is_anchor, tally, forfeits, wins_by_forfeit, tokens_per_game,
                 seconds_per_move, moves_by_other_models, usage, quality, by_phase, claims_checked,
                 claims_false, setup, against)
};

/// What it takes to play an arena again, besides its players.
struct ArenaConditions {
  Texts versions;
  /// What judged the moves.
  std::optional<std::string> judge;
  int openings;
  std::optional<TimeControl> time_control;
  std::optional<std::int64_t> game_token_cap;

  ROOKERY_FIELDS(versions, judge, openings, time_control, game_token_cap)
};

struct ArenaView {
  Spread<ArenaSummary> summary;
  int games_aborted;
  std::size_t games_to_judge;
  bool is_anchored;
  std::string scale;
  Spread<ArenaConditions> conditions;
  std::vector<StandingView> standings;
  std::vector<GameSummary> live_games;

  ROOKERY_FIELDS(summary, games_aborted, games_to_judge, is_anchored, scale, conditions, standings,
                 live_games)
};

struct EndedGame {
  int round;
  std::string id;
  std::string white;
  std::string black;
  std::string result;
  std::string result_text;
  Termination termination;
  int plies;
  BySide<std::optional<double>> accuracy;
  /// For a puzzle that was not aborted: its first move in SAN, and whether that was found.
  IfAny<std::string> solution;
  IfAny<bool> is_solved;

  ROOKERY_FIELDS(round, id, white, black, result, result_text, termination, plies, accuracy,
                 solution, is_solved)
};

[[nodiscard]] ArenaSummary summary_for(const Principal& who, const Arena& arena);
[[nodiscard]] ArenaView view_for(const Principal& who, const Arena& arena);
[[nodiscard]] std::vector<Standing> standings_of(const Arena& arena);
/// In the order of their rounds.
[[nodiscard]] std::vector<EndedGame> ended_games(const Arena& arena, std::size_t offset,
                                                 std::size_t limit);

}  // namespace rookery
