#include "puzzles/boosted_trees.hpp"

#include <algorithm>
#include <numeric>
#include <span>

namespace rookery::lab {
namespace {

constexpr int kTrees = 250;
constexpr double kLearningRate = 0.04;
constexpr Eigen::Index kBins = 32;
/// As if each leaf had so many more examples that need no correction, which steadies small ones.
constexpr double kPriorExamples = 30;

double fit_of(double residual, double examples) {
  return residual * residual / (examples + kPriorExamples);
}

}  // namespace

struct BoostedTrees::Fitter {
  /// For each feature, the largest value in each of its equally full bins.
  Eigen::MatrixXd bounds;
  Eigen::MatrixXi bins;
  Eigen::VectorXd residuals;

  void sort_into_bins(const Eigen::MatrixXd& examples) {
    bounds.resize(examples.rows(), kBins);
    bins.resize(examples.rows(), examples.cols());
    for (Eigen::Index feature = 0; feature < examples.rows(); ++feature) {
      Eigen::VectorXd sorted = examples.row(feature);
      std::sort(sorted.begin(), sorted.end());
      for (Eigen::Index bin = 0; bin < kBins; ++bin)
        bounds(feature, bin) = sorted[(sorted.size() - 1) * (bin + 1) / kBins];
      for (Eigen::Index example = 0; example < examples.cols(); ++example)
        bins(feature, example) =
            int((bounds.row(feature).array() < examples(feature, example)).count());
    }
  }

  /// A feature, and its last bin that goes left.
  [[nodiscard]] std::pair<Eigen::Index, Eigen::Index> best_split(std::span<const int> among) const {
    Eigen::MatrixXd sums = Eigen::MatrixXd::Zero(bins.rows(), kBins);
    Eigen::MatrixXd counts = sums;
    for (const int example : among) {
      for (Eigen::Index feature = 0; feature < bins.rows(); ++feature) {
        sums(feature, bins(feature, example)) += residuals[example];
        ++counts(feature, bins(feature, example));
      }
    }
    for (Eigen::Index bin = 1; bin < kBins; ++bin) {
      sums.col(bin) += sums.col(bin - 1);
      counts.col(bin) += counts.col(bin - 1);
    }
    const double total = sums(0, kBins - 1);
    const Eigen::MatrixXd fits = sums.binaryExpr(counts, [&](double sum, double count) {
      return fit_of(sum, count) + fit_of(total - sum, double(among.size()) - count);
    });
    std::pair<Eigen::Index, Eigen::Index> best;
    fits.maxCoeff(&best.first, &best.second);
    return best;
  }

  void grow(Tree& tree, std::size_t node, std::span<int> among) {
    if (node >= kLeaves) {
      double sum = 0;
      for (const int example : among) sum += residuals[example];
      const double step = kLearningRate * sum / (double(among.size()) + kPriorExamples);
      for (const int example : among) residuals[example] -= step;
      tree.leaves[node - kLeaves] = step;
      return;
    }
    const auto split = best_split(among);
    tree.splits[node] = {split.first, bounds(split.first, split.second)};
    const auto right = std::stable_partition(among.begin(), among.end(), [&](int example) {
      return bins(split.first, example) <= split.second;
    });
    grow(tree, 2 * node, {among.begin(), right});
    grow(tree, 2 * node + 1, {right, among.end()});
  }
};

BoostedTrees::BoostedTrees(const Eigen::MatrixXd& examples, const Eigen::VectorXd& targets)
    : mean_(targets.mean()), trees_(kTrees) {
  Fitter fitter;
  fitter.sort_into_bins(examples);
  fitter.residuals = targets.array() - mean_;
  std::vector<int> all(std::size_t(targets.size()));
  std::iota(all.begin(), all.end(), 0);
  for (Tree& tree : trees_) fitter.grow(tree, 1, all);
}

double BoostedTrees::estimate(const Eigen::VectorXd& features) const {
  double sum = mean_;
  for (const Tree& tree : trees_) {
    std::size_t node = 1;
    while (node < kLeaves)
      node = 2 * node + std::size_t(features[tree.splits[node].feature] > tree.splits[node].most);
    sum += tree.leaves[node - kLeaves];
  }
  return sum;
}

}  // namespace rookery::lab
