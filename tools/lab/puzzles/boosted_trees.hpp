#pragma once

#include <array>
#include <vector>

#include <Eigen/Dense>

namespace rookery::lab {

/// A sum of small regression trees, each fitted to what those before it leave unexplained.
class BoostedTrees {
 public:
  /// `examples` has a column of features for each of the `targets`.
  BoostedTrees(const Eigen::MatrixXd& examples, const Eigen::VectorXd& targets);

  [[nodiscard]] double estimate(const Eigen::VectorXd& features) const;

 private:
  static constexpr std::size_t kLeaves = 32;

  struct Split {
    Eigen::Index feature = 0;
    double most = std::numeric_limits<double>::infinity();
  };
  /// Nodes count from 1, and the children of node n are 2n and 2n + 1.
  struct Tree {
    std::array<Split, kLeaves> splits;
    std::array<double, kLeaves> leaves;
  };
  struct Fitter;

  double mean_;
  std::vector<Tree> trees_;
};

}  // namespace rookery::lab
