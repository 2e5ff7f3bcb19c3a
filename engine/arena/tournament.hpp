#pragma once

#include <map>

#include "arena/puzzle_suite.hpp"

namespace rookery {

/// Who plays whom next, and what has come of it so far. Games 2n and 2n + 1 share an opening with
/// colours swapped, so that a lopsided one favours neither player.
class Tournament {
 public:
  /// In place of an entrant, for the side that a puzzle has.
  static constexpr std::size_t kPuzzle = SIZE_MAX;

  struct Effort {
    Usage usage{};
    Milliseconds time = 0;
    int moves = 0;
    /// Those that another model made, as after a fallback.
    int moves_by_others = 0;
  };
  struct Entry {
    /// Their places among the entrants.
    ByColor<std::size_t> players;
    /// Once the game is over.
    std::optional<Outcome> outcome;
    ByColor<Effort> efforts{};
    int plies = 0;

    /// A loss on time is one too.
    [[nodiscard]] bool is_forfeit() const;
    /// Every game that is over has one, unless it was aborted.
    [[nodiscard]] bool has_result() const;
    [[nodiscard]] double points(Color side) const;
  };

  /// The plan is complete, and outlives this.
  explicit Tournament(const ArenaPlan& plan);

  [[nodiscard]] const ArenaPlan& plan() const { return plan_; }
  /// The most games that there will be.
  [[nodiscard]] std::size_t length() const;
  /// The number, from 0, and the players of a game that should begin now, if there is one.
  [[nodiscard]] std::optional<std::pair<std::size_t, Entry>> next() const;
  [[nodiscard]] const ArenaPlan::Opening& opening_of(std::size_t game) const;
  /// When it begins, as it goes on, and once when it ends.
  void record(std::size_t game, const Entry& entry);

  [[nodiscard]] const std::map<std::size_t, Entry>& entries() const { return entries_; }
  /// Whether ratings are on a known scale. If not, the last entrant's is 0.
  [[nodiscard]] bool is_anchored() const;
  [[nodiscard]] std::vector<Encounter> encounters() const;
  /// By entrant.
  [[nodiscard]] const std::vector<EloEstimate>& ratings() const;

 private:
  [[nodiscard]] std::optional<double> anchor_of(std::size_t entrant) const;
  [[nodiscard]] std::vector<EloEstimate> rate_by_games() const;
  [[nodiscard]] std::optional<std::size_t> most_telling_opponent() const;

  const ArenaPlan& plan_;
  /// The two players of each pair of games in a round.
  std::vector<ByColor<std::size_t>> meetings_;
  std::map<std::size_t, Entry> entries_;
  /// By entrant, where there are puzzles.
  std::vector<SuiteRating> solvers_;
  std::size_t first_gap_ = 0;
  mutable std::vector<EloEstimate> ratings_;
};

}  // namespace rookery
