#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "human/inputs.hpp"

namespace rookery::human {

/// Tells which moves catch a player's eye. The rows of the position and of the player are summed,
/// and give a gain and a shift for each number in the sum of a move's rows. Two more layers make
/// that the move's score. docs/training.md has the file.
class PolicyNet {
 public:
  static constexpr int kWidth = 128;
  static constexpr int kSecondWidth = 96;
  static constexpr int kThirdWidth = 32;

  using PlayerInputs = std::array<float, 3>;
  [[nodiscard]] static PlayerInputs player_inputs(int rating);

  enum Layer : std::uint8_t { PositionRows, PlayerRows, Context, MoveRows, Second, Third, Output };
  /// A layer has a row of weights for each input. From Context on, a last row holds the biases,
  /// except in MoveRows and Output.
  struct Shape {
    int rows;
    int width;
  };
  static constexpr std::array<Shape, 7> kShapes = {{
      {kPositionRows, kWidth},
      {std::tuple_size_v<PlayerInputs>, kWidth},
      {kWidth + 1, 2 * kWidth},
      {kMoveRows, kWidth},
      {kWidth + 1, kSecondWidth},
      {kSecondWidth + 1, kThirdWidth},
      {1, kThirdWidth},
  }};
  /// The file gives each layer's weights as multiples of a step, and the step in these units.
  static constexpr float kStepUnit = 0x1p-16F;

  /// Nothing if the bytes are no such net.
  [[nodiscard]] static std::optional<PolicyNet> read(std::span<const unsigned char> bytes);

  /// For each of the options, the logarithm of its probability, but for a constant.
  [[nodiscard]] std::vector<double> logits(const Inputs& inputs, int rating) const;

 private:
  template <std::size_t kSize>
  void add_row(std::array<float, kSize>& sum, Layer layer, std::size_t row, float times = 1) const;
  template <std::size_t kOutputs, std::size_t kInputs>
  std::array<float, kOutputs> pass(Layer layer, const std::array<float, kInputs>& inputs) const;

  std::array<std::vector<float>, kShapes.size()> weights_;
};

}  // namespace rookery::human
