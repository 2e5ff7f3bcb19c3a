#pragma once

#include <Eigen/Core>

#include "label_record.hpp"
#include "model.hpp"
#include "search/net/kernels.hpp"

namespace rookery::lab {

/// One thread's passes through a net, forwards to its errors and backwards to their gradient.
class Backpropagation {
 public:
  /// `result_share` is how much a game's result counts beside a position's score.
  Backpropagation(const Model& model, float result_share);

  /// Returns the sum of the squared errors. With a `gradient`, adds theirs times `weight` to it.
  double run(std::span<const LabelRecord> records, Gradient* gradient = nullptr, float weight = 0);

 private:
  /// The rows that one side sums for one position.
  struct Inputs {
    int zone;
    int count;
    std::array<std::uint16_t, 32> numbers;
  };

  void sum_rows(const LabelRecord& record, Color side, Eigen::Index column);
  float run_stage(const LabelRecord& record, Eigen::Index sample, Gradient* gradient, float weight);
  void pass_to_rows(Eigen::Index columns, Gradient& gradient) const;

  const Model& model_;
  float result_share_;
  network::Kernels kernels_ = network::available_kernels().back();
  std::vector<network::Block> biases_;
  std::vector<network::Block> sum_;
  // These have two columns for each position: the mover's, and then the other side's.
  std::vector<Inputs> inputs_;
  /// Clipped on the way forwards; their slopes on the way back.
  Eigen::MatrixXf sums_;
  // These have one.
  Eigen::MatrixXf products_;
  Eigen::MatrixXf product_slopes_;
  /// The first layer's outputs on the way forwards; their slopes on the way back.
  Eigen::MatrixXf first_;
};

}  // namespace rookery::lab
