#pragma once

#include <Eigen/Dense>

#include "human/policy_net.hpp"
#include "puzzles/puzzle_file.hpp"
#include "search/searcher.hpp"

namespace rookery::lab {

[[nodiscard]] const human::PolicyNet& built_in_policy();

/// Measures what makes a puzzle hard for people: chiefly, how seldom they would play its moves.
class Difficulty {
 public:
  [[nodiscard]] Eigen::VectorXd features_of(const Puzzle& puzzle);

 private:
  Searcher searcher_{1};
};

}  // namespace rookery::lab
