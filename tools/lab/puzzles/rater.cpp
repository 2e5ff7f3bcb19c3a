#include "puzzles/rater.hpp"

#include <cmath>

#include <fmt/format.h>

#include "lab.hpp"

namespace rookery::lab {
namespace {

/// Every fifth example is never fitted on.
constexpr std::size_t kHeldOutShare = 5;
constexpr std::size_t kFewestExamples = 100;
constexpr int kHard = 1800;

void report_error(Rater& rater, const std::vector<Puzzle>& held_out, double mean) {
  double ours = 0;
  double guessed = 0;
  std::vector<int> hard_errors;
  for (const Puzzle& example : held_out) {
    const int estimate = rater.estimate(example);
    ours += std::abs(estimate - example.rating);
    guessed += std::abs(mean - example.rating);
    if (estimate >= kHard) hard_errors.push_back(estimate - example.rating);
  }
  const auto count = double(held_out.size());
  fmt::print(stderr, "Mean absolute error on {} held-out examples: {:.0f}; of the mean: {:.0f}\n",
             held_out.size(), ours / count, guessed / count);
  if (hard_errors.empty()) return;
  const Eigen::ArrayXd errors =
      Eigen::ArrayXi::Map(hard_errors.data(), Eigen::Index(hard_errors.size())).cast<double>();
  fmt::print(stderr, "On the {} estimated at {} or more: {:.0f}; too high by {:.0f} on average\n",
             errors.size(), kHard, errors.abs().mean(), errors.mean());
}

}  // namespace

Result<Rater> Rater::fitted_to(const Path& examples) {
  const auto all = read_puzzles(examples);
  if (!all) return fail(all.error());
  if (all->size() < kFewestExamples)
    return bad_request(examples.string() + " has too few examples to fit.");
  std::vector<Puzzle> fitted;
  std::vector<Puzzle> held_out;
  for (std::size_t index = 0; index < all->size(); ++index)
    (index % kHeldOutShare == 0 ? held_out : fitted).push_back((*all)[index]);

  Difficulty difficulty;
  Eigen::VectorXd ratings(fitted.size());
  Eigen::MatrixXd features(difficulty.features_of(fitted[0]).size(), fitted.size());
  for (Eigen::Index column = 0; const Puzzle& example : fitted) {
    ratings[column] = example.rating;
    features.col(column++) = difficulty.features_of(example);
  }
  Rater rater(BoostedTrees(features, ratings));
  report_error(rater, held_out, ratings.mean());
  return rater;
}

int Rater::estimate(const Puzzle& puzzle) {
  return int(std::lround(trees_.estimate(difficulty_.features_of(puzzle))));
}

Result<> rate(const RateOptions& options) {
  auto puzzles = read_puzzles(options.puzzles);
  if (!puzzles) return fail(puzzles.error());
  auto rater = Rater::fitted_to(options.examples);
  if (!rater) return fail(rater.error());
  fmt::print("{}", kPuzzleHeader);
  for (Puzzle& puzzle : *puzzles) {
    puzzle.rating = rater->estimate(puzzle);
    fmt::print("{}", row_of(puzzle));
  }
  return {};
}

}  // namespace rookery::lab
