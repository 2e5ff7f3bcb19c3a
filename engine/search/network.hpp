#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "rules/position.hpp"

/// The evaluation's net. Each side sees the board from its own end, mirrored so that its king is on
/// the queen's wing, and sums a row of weights for every piece. The two sums, clipped and squared,
/// meet one of eight output layers, chosen by the number of pieces.
namespace rookery::network {

inline constexpr int kInputs = 2 * 6 * 64;
inline constexpr int kWidth = 128;
inline constexpr int kOutputLayers = 8;

// What 1.0 is stored as.
inline constexpr int kHiddenOne = 128;
inline constexpr int kOutputOne = 64;
/// Weights are stored in a byte each.
inline constexpr int kLargestWeight = 127;
/// What an output of 1.0 is worth in the centipawns of the labels.
inline constexpr int kLabelUnit = 400;

struct Viewpoint {
  Color side;
  bool is_mirrored;

  [[nodiscard]] static constexpr Viewpoint of_king(Color side, Square king) {
    return {side, king.file() >= 4};
  }
  [[nodiscard]] constexpr int input(Piece piece, Square square) const {
    const int kind = (piece.is(side) ? 0 : 6) + piece.role();
    return kind * 64 + (square.seen_by(side).ordinal() ^ (is_mirrored ? 7 : 0));
  }
};

constexpr int output_layer(int pieces) {
  return (pieces - 1) / 4;
}

struct alignas(32) Row : std::array<std::int16_t, kWidth> {};

struct Weights {
  std::array<Row, kInputs> inputs;
  Row biases;
  /// For the side to move, and then the other.
  std::array<std::array<Row, 2>, kOutputLayers> outputs;
  std::array<std::int16_t, kOutputLayers> output_biases;
};

/// network.bin holds the numbers of `Weights` in their order, a signed byte each.
[[nodiscard]] std::span<const unsigned char> packed_weights();
[[nodiscard]] const Weights& weights();

}  // namespace rookery::network
