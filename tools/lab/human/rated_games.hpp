#pragma once

#include <string>
#include <vector>

#include "base/result.hpp"
#include "rules/line.hpp"

namespace rookery::lab {

struct RatedGame {
  /// Of every twenty later games in the table, one is left for the benchmark and one for tuning.
  enum Use : std::uint8_t { Benchmark, Tuning, Training };

  std::vector<Move> moves;
  ByColor<int> ratings;
  /// What each player has for forty moves.
  int seconds;
  /// From before 2020, when the same rating meant another strength.
  bool is_old;
  Use use;
};

/// A position of a game, and so the move that was played in it.
struct Decision {
  const RatedGame* game;
  std::size_t ply;

  [[nodiscard]] int rating() const { return game->ratings[ply % 2]; }
  [[nodiscard]] Move played() const { return game->moves[ply]; }
  /// With no more of the past than `plies`.
  [[nodiscard]] Line line(std::size_t plies) const;
};

/// Reads a table with tabs, gzipped or not. docs/training.md names its columns.
[[nodiscard]] Result<std::vector<RatedGame>> read_rated_games(const std::string& path);

[[nodiscard]] std::vector<Decision> decisions_for(RatedGame::Use use,
                                                  const std::vector<RatedGame>& games,
                                                  std::size_t first_ply = 0);

}  // namespace rookery::lab
