#pragma once

#include <span>
#include <string>

#include <Eigen/Core>

#include "base/random.hpp"
#include "human/policy_net.hpp"
#include "rated_games.hpp"

namespace rookery::lab {

/// The numbers of a human::PolicyNet in one row, or a gradient of them.
class PolicyWeights {
 public:
  using Layer = Eigen::Map<Eigen::MatrixXf>;
  /// Rows beside the player's, for what sets a game apart from a rapid one of today. They take up
  /// those differences in training, and are left out of the file.
  static constexpr std::size_t kPoolRows = human::PolicyNet::kShapes.size();
  static constexpr int kPoolInputs = 4;

  [[nodiscard]] static std::size_t size();
  explicit PolicyWeights(float* numbers) : numbers_(numbers) {}
  /// The net's rows are its columns.
  [[nodiscard]] Layer operator[](std::size_t layer) const;

 private:
  float* numbers_;
};

struct PolicyExample {
  human::Inputs inputs;
  Decision decision;
};

struct PolicyTally {
  double loss = 0;
  std::size_t hits = 0;
  std::size_t examples = 0;
};

/// A policy net in training, with Adam's averages.
class PolicyModel {
 public:
  explicit PolicyModel(Random& random);

  [[nodiscard]] std::span<float> state() { return state_; }
  /// Adds the gradient of the summed cross-entropy, unless `gradient` is empty.
  void run(std::span<const PolicyExample> examples, PolicyTally& tally, std::span<float> gradient);
  /// Moves one of `gradients.size()` parts of the weights, and clears that part of each gradient.
  void step(float rate, std::span<std::vector<float>> gradients, std::size_t part);
  /// The file, with weights rounded as finely as its size allows once it is deflated.
  [[nodiscard]] std::string packed(double kilobytes);

 private:
  std::string packed_by(float coarseness);

  /// The weights, then the averages of their gradients, and of the squares of those.
  std::vector<float> state_;
};

}  // namespace rookery::lab
