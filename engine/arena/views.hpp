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
  /// In the order of the standings.
  std::vector<Scoreline> against;

  ROOKERY_FIELDS(name, elo, low, high, is_anchor, tally, forfeits, wins_by_forfeit, tokens_per_game,
                 seconds_per_move, moves_by_other_models, usage, against)
};

struct ArenaView {
  Spread<ArenaSummary> summary;
  int games_aborted;
  bool is_anchored;
  std::vector<StandingView> standings;
  std::vector<GameSummary> live_games;

  ROOKERY_FIELDS(summary, games_aborted, is_anchored, standings, live_games)
};

[[nodiscard]] ArenaSummary summary_for(const Principal& who, const Arena& arena);
[[nodiscard]] ArenaView view_for(const Principal& who, const Arena& arena);

}  // namespace rookery
