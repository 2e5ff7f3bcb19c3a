#pragma once

#include "puzzles/boosted_trees.hpp"
#include "puzzles/difficulty.hpp"

namespace rookery::lab {

/// Estimates the rating that people's results would give a puzzle.
class Rater {
 public:
  /// Learns from a file of rated puzzles, and prints its error on those that it held out.
  [[nodiscard]] static Result<Rater> fitted_to(const Path& examples);

  [[nodiscard]] int estimate(const Puzzle& puzzle);

 private:
  explicit Rater(BoostedTrees trees) : trees_(std::move(trees)) {}

  BoostedTrees trees_;
  Difficulty difficulty_;
};

}  // namespace rookery::lab
