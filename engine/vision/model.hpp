#pragma once

#include <array>
#include <span>
#include <string_view>

#include "vision/grey_image.hpp"

/// A small convolutional net. Shown a patch, it scores the piece and the coordinate it may hold.
namespace rookery::vision {

inline constexpr int kPatchSide = 32;
/// A square's patch is this many squares wide, in case the grid is a little off.
inline constexpr float kSquareReach = 1.125F;
/// A coordinate stands in a square's corner or beside the board. These are the widths of those
/// patches, and how far from the square's middle they lie along each axis or outwards.
inline constexpr float kInnerLabelReach = 0.4F;
inline constexpr float kInnerLabelOffset = 0.37F;
inline constexpr float kOuterLabelReach = 0.7F;
inline constexpr float kOuterLabelOffset = 0.78F;

/// The answers, in the order of their scores. A space is "none".
inline constexpr std::string_view kPieces = " PNBRQKpnbrqk";
inline constexpr std::string_view kLabels = " 12345678abcdefgh";

/// A convolution. Its input and output are stored by row, then column, then channel.
struct Layer {
  int side;
  int inputs;
  int kernel;
  int stride;
  int outputs;

  /// A kernel as large as the input is laid on it once, which makes a dense layer.
  [[nodiscard]] constexpr int padding() const { return kernel == side ? 0 : kernel / 2; }
  [[nodiscard]] constexpr int output_side() const { return kernel == side ? 1 : side / stride; }
  [[nodiscard]] constexpr int places() const { return output_side() * output_side(); }
  [[nodiscard]] constexpr int fan_in() const { return kernel * kernel * inputs; }

  /// Calls `visit(tap, source)` for each cell of the kernel that covers the input, when it is laid
  /// for the output at `place`.
  template <class Visit>
  void for_each_tap(int place, Visit visit) const {
    const int top = place / output_side() * stride - padding();
    const int left = place % output_side() * stride - padding();
    for (int y = std::max(top, 0); y < std::min(top + kernel, side); ++y)
      for (int x = std::max(left, 0); x < std::min(left + kernel, side); ++x)
        visit((y - top) * kernel + x - left, y * side + x);
  }
};

/// Each but the last drops what is negative.
inline constexpr std::array<Layer, 8> kLayers{{
    {kPatchSide, 1, 3, 1, 16},
    {32, 16, 3, 2, 24},
    {16, 24, 3, 1, 32},
    {16, 32, 3, 2, 48},
    {8, 48, 3, 1, 64},
    {8, 64, 3, 2, 96},
    {4, 96, 4, 1, 96},
    {1, 96, 1, 1, int(kPieces.size() + kLabels.size())},
}};

constexpr float as_input(std::uint8_t grey) {
  return float(grey - 128) / 64;
}

/// Logarithms of odds: only their differences mean anything.
struct Scores {
  std::array<float, kPieces.size()> pieces;
  std::array<float, kLabels.size()> labels;
};

/// The contents of model.bin. For each layer: a float bias for each output, a float unit for each
/// output, and the weights as signed bytes of that unit, by tap, then input, then output.
[[nodiscard]] std::span<const unsigned char> model_bytes();

[[nodiscard]] Scores score(const GreyImage& patch);

}  // namespace rookery::vision
