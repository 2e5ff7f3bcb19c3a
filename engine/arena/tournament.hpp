#pragma once

#include <map>

#include "arena/plan.hpp"
#include "arena/rating.hpp"

namespace rookery {

/// Who plays whom next, and what has come of it so far. Games 2n and 2n + 1 share an opening with
/// colours swapped, so that a lopsided one favours neither player.
class Tournament {
 public:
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

    /// A loss on time is one too, since an outage or a slow API can cause it.
    [[nodiscard]] bool is_forfeit() const;
    /// Forfeits and aborted games say nothing of how well anyone plays.
    [[nodiscard]] bool is_played_result() const;
    [[nodiscard]] double points(Color side) const;
  };

  /// The plan is complete, and outlives this.
  explicit Tournament(const ArenaPlan& plan);

  /// The most games that there will be.
  [[nodiscard]] std::size_t length() const {
    return 2 * std::size_t(plan_.pairs) * meetings_.size();
  }
  /// The number, from 0, and the players of a game that should begin now, if there is one.
  [[nodiscard]] std::optional<std::pair<std::size_t, Entry>> next() const;
  [[nodiscard]] const ArenaPlan::Opening& opening_of(std::size_t game) const;
  /// When it begins, as it goes on, and when it ends.
  void record(std::size_t game, const Entry& entry);

  [[nodiscard]] const std::map<std::size_t, Entry>& entries() const { return entries_; }
  /// Whether ratings are on the engine levels' scale. If not, the last entrant's is 0.
  [[nodiscard]] bool is_anchored() const;
  [[nodiscard]] std::vector<Encounter> encounters() const;
  /// By entrant.
  [[nodiscard]] const std::vector<EloEstimate>& ratings() const;

 private:
  [[nodiscard]] std::optional<double> anchor_of(std::size_t entrant) const;
  [[nodiscard]] std::optional<std::size_t> most_telling_opponent() const;

  const ArenaPlan& plan_;
  /// The two players of each pair of games in a round.
  std::vector<ByColor<std::size_t>> meetings_;
  std::map<std::size_t, Entry> entries_;
  std::size_t first_gap_ = 0;
  mutable std::vector<EloEstimate> ratings_;
};

}  // namespace rookery
