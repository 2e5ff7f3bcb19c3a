#pragma once

#include "arena/quality.hpp"
#include "arena/tournament.hpp"

namespace rookery {

/// With forfeits, but without aborted games. A solved puzzle is a win.
struct Scoreline {
  int wins = 0;
  int draws = 0;
  int losses = 0;

  [[nodiscard]] int games() const { return wins + draws + losses; }
  [[nodiscard]] double points() const { return wins + draws / 2.0; }
};

struct Standing {
  std::size_t entrant;
  std::string name;
  /// Its interval is a point for an anchor. There is none before the first result.
  std::optional<EloEstimate> rating;
  Scoreline tally{};
  /// By entrant.
  std::vector<Scoreline> against;
  /// Those in progress too, since they cost as well.
  int games_begun = 0;
  int forfeits = 0;
  int wins_by_forfeit = 0;
  Tournament::Effort effort{};
  PlayerQuality quality{};

  [[nodiscard]] bool is_anchor() const { return rating && rating->low == rating->high; }
  [[nodiscard]] std::int64_t tokens_per_game() const {
    return effort.usage.tokens() / std::max(games_begun, 1);
  }
  [[nodiscard]] double seconds_per_move() const {
    return double(effort.time) / 1000 / std::max(effort.moves, 1);
  }
};

/// The best rated first. A rating's opponents are left out until they have played. `qualities` is
/// by entrant, or empty.
[[nodiscard]] std::vector<Standing> standings_of(const Tournament& tournament,
                                                 std::span<const PlayerQuality> qualities = {});

/// A sentence on what the ratings mean.
[[nodiscard]] std::string describe_scale(const Tournament& tournament);

[[nodiscard]] std::string standings_table(const std::vector<Standing>& standings, Format format);
/// Empty until a game has been judged.
[[nodiscard]] std::string quality_table(const std::vector<Standing>& standings);
/// No spreadsheet takes a name in it for a formula.
[[nodiscard]] std::string standings_csv(const std::vector<Standing>& standings);

}  // namespace rookery
