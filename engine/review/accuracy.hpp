#pragma once

#include <optional>
#include <span>
#include <vector>

#include "search/score.hpp"

/// Lichess's measures of how well moves were played, from 0 to 100.
namespace rookery {

/// The mover's expected score in 100.
[[nodiscard]] double win_percent(Score score);

[[nodiscard]] double move_accuracy(Score best, Score played);

/// For each move, how unsettled the game was around it. `for_white` has the score before each move
/// and after the last.
[[nodiscard]] std::vector<double> move_weights(std::span<const Score> for_white);

/// The accuracy of some moves of one game.
class Accuracy {
 public:
  void add(double accuracy, double weight);
  /// To one decimal; nothing without a move.
  [[nodiscard]] std::optional<double> value() const;

 private:
  int moves_ = 0;
  double reciprocals_ = 0;
  double weighted_ = 0;
  double weights_ = 0;
};

/// That of many games, each of which counts the same.
class MeanAccuracy {
 public:
  void add(std::optional<double> of_game);
  [[nodiscard]] std::optional<double> value() const;

 private:
  int games_ = 0;
  double sum_ = 0;
};

}  // namespace rookery
