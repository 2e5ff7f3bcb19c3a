#pragma once

#include <span>
#include <string>
#include <vector>

#include <Eigen/Core>

#include "base/random.hpp"
#include "search/net/network.hpp"

namespace rookery::lab {

/// Where each part of a net lies in one array of numbers, which has the order of its file.
struct Layout {
  // Within a stage.
  static constexpr std::size_t kFirstBiases = 0;
  static constexpr std::size_t kSecond = kFirstBiases + network::kFirstLayer;
  static constexpr std::size_t kSecondBiases =
      kSecond + std::size_t{network::kSecondLayer} * 2 * network::kFirstLayer;
  static constexpr std::size_t kOutputBySecond = kSecondBiases + network::kSecondLayer;
  static constexpr std::size_t kOutputByFirst = kOutputBySecond + network::kSecondLayer;
  static constexpr std::size_t kOutputBias = kOutputByFirst + network::kFirstLayer;
  static constexpr std::size_t kStageSize = kOutputBias + 1;

  std::size_t width;
  std::size_t zones;

  /// The shared rows come first, and then those of each zone, if there are several.
  std::size_t set_of_rows = network::kInputs * width;
  std::size_t first_zone = zones > 1 ? set_of_rows : 0;
  std::size_t biases = first_zone + zones * set_of_rows;
  std::size_t first = biases + width;
  std::size_t stages = first + network::kFirstLayer * width;
  std::size_t size = stages + network::kStages * kStageSize;

  /// Where a gradient has the block of a row that starts at `unit`. Like blocks lie together there.
  [[nodiscard]] std::size_t slopes_of(std::size_t zone, std::size_t input, std::size_t unit) const {
    return (unit * zones + zone * network::kWidthStep) * network::kInputs +
           input * network::kWidthStep;
  }
};

/// The slope of the loss by each number. That of a shared row is left to its zones' rows.
using Gradient = Eigen::VectorXf;

/// A net in training, with the state of its optimiser, AdamW.
class Model {
 public:
  Model(const Layout& layout, Random& random);

  [[nodiscard]] const Layout& layout() const { return layout_; }
  /// Errors are those of the weights as they will be stored, so the net learns to live with that.
  [[nodiscard]] const float* rounded(std::size_t index) const { return &rounded_[index]; }
  [[nodiscard]] const network::Block* row(int zone, int input) const {
    return &rows_[std::size_t(zone * network::kInputs + input) * layout_.width /
                  network::kWidthStep];
  }

  /// Takes one of `parts` shares of a step, and clears what it has used of the gradients.
  void step(float rate, std::span<Gradient> gradients, std::size_t part, std::size_t parts);
  /// Raises or lowers what the loss is charged for the size of the file, to bring it nearer this.
  void aim_at_size(double kilobytes);

  /// As Network::read takes it.
  [[nodiscard]] std::string packed() const;
  /// Takes over the weights of such a file. False if its net has another shape.
  [[nodiscard]] bool unpack(std::string_view bytes);
  /// All that a run needs to go on. Whoever changes it calls `round_all`.
  [[nodiscard]] std::span<float> state() { return state_; }
  void round_all();

 private:
  void move(std::size_t first, std::span<const float> slopes, float rate, float size_cost);
  float& size_cost() { return state_.back(); }
  void round_rows_of(std::size_t input);
  void round_layers();

  Layout layout_;
  /// The exact weights, their momenta and their variances, and then the cost of size.
  std::vector<float> state_ = std::vector<float>(3 * layout_.size + 1);
  /// From the biases on.
  std::vector<float> rounded_ = std::vector<float>(layout_.size);
  std::vector<network::Block> rows_;
};

}  // namespace rookery::lab
