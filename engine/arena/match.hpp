#pragma once

#include <optional>
#include <vector>

#include "arena/rating.hpp"
#include "rules/outcome.hpp"

namespace rookery {

/// The schedule and score of a match between two players. Each opening is played twice, with
/// colours swapped, so that a lopsided opening favours neither.
class Match {
 public:
  struct Pairing {
    std::size_t game;
    std::size_t opening;
    Color first_player;
  };

  /// For the first player.
  struct Standing {
    int wins = 0;
    int draws = 0;
    int losses = 0;
    /// Once a pair is complete.
    std::optional<EloEstimate> elo;

    [[nodiscard]] int games() const { return wins + draws + losses; }
    [[nodiscard]] double score() const { return (wins + draws / 2.0) / games(); }
  };

  explicit Match(std::size_t pairs) : points_(2 * pairs) {}

  /// A game that nobody has begun, if any is left.
  [[nodiscard]] std::optional<Pairing> next();
  void record(const Pairing& pairing, const Outcome& outcome);
  [[nodiscard]] Standing standing() const;

 private:
  std::vector<std::optional<double>> points_;
  std::size_t begun_ = 0;
};

}  // namespace rookery
