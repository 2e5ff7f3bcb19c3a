#pragma once

namespace rookery::human {

/// A rating by Mark Glickman's Glicko system, in which each game is a rating period.
struct Glicko {
  /// Of a rating that a player has only named.
  static constexpr double kFirstDeviation = 250;

  double rating;
  double deviation = kFirstDeviation;

  /// `score` is 1, 0.5 or 0.
  [[nodiscard]] Glicko after_game(Glicko opponent, double score) const;
  [[nodiscard]] Glicko after_pause(double days) const;
};

}  // namespace rookery::human
