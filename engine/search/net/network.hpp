#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "rules/position.hpp"

/// The evaluation's nets. Each side sees the board from its own end, mirrored so that its king is
/// on the queen's wing, and sums a row of weights for every piece. Each sum's two halves are
/// clipped and multiplied, and the products pass through two small layers. docs/training.md has the
/// file.
namespace rookery::network {

inline constexpr int kInputs = 2 * 6 * 64;
/// A net has a set of rows for each zone that the king may be in, or one set for all.
inline constexpr int kKingZones = 4;
/// The width of a sum is a multiple of this.
inline constexpr int kWidthStep = 64;
inline constexpr int kLargestWidth = 1024;
inline constexpr int kFirstLayer = 16;
inline constexpr int kSecondLayer = 32;
/// The layers after the first have weights for each stage of the game.
inline constexpr int kStages = 8;

// What 1.0 is stored as.
inline constexpr int kSumOne = 64;
inline constexpr int kFirstWeightOne = 64;
inline constexpr int kStageWeightOne = 256;
/// What an output of 1.0 is worth in the centipawns of the labels.
inline constexpr int kLabelUnit = 400;

struct Viewpoint {
  Color side;
  bool is_mirrored;
  int king_zone;

  [[nodiscard]] static constexpr Viewpoint of_king(Color side, Square king) {
    const int rank = king.seen_by(side).rank();
    const bool is_central = king.file() >= 2 && king.file() <= 5;
    return {side, king.file() >= 4, rank == 0 ? int(is_central) : rank == 1 ? 2 : 3};
  }
  [[nodiscard]] constexpr int input(Piece piece, Square square) const {
    const int kind = (piece.is(side) ? 0 : 6) + piece.role();
    return kind * 64 + (square.seen_by(side).ordinal() ^ (is_mirrored ? 7 : 0));
  }
};

constexpr int stage_of(int pieces) {
  return (pieces - 1) / 4;
}

/// The weights from two neighbouring inputs to sixteen outputs, in the order in which a
/// multiply-add instruction takes them.
struct alignas(64) PairWeights : std::array<std::int16_t, std::size_t{2} * kFirstLayer> {};

/// A part of a row or of a sum, which fits the processor's registers.
struct alignas(64) Block : std::array<std::int16_t, kWidthStep> {};

struct Stage {
  /// Its inputs are the first layer's outputs, and then their squares.
  std::array<std::array<PairWeights, kFirstLayer>, kSecondLayer / kFirstLayer> second;
  std::array<int, kFirstLayer> first_biases;
  std::array<int, kSecondLayer> second_biases;
  std::array<int, kSecondLayer> output_by_second;
  /// The first layer's outputs before they are clipped, which lets a large lead show.
  std::array<int, kFirstLayer> output_by_first;
  int output_bias;
};

struct Network {
  /// Nothing if the bytes are no net.
  [[nodiscard]] static std::optional<Network> read(std::span<const unsigned char> bytes);

  /// In blocks.
  [[nodiscard]] std::size_t width() const { return biases.size(); }
  [[nodiscard]] const Block* row(int king_zone, int input) const {
    return &rows[std::size_t(king_zone * kInputs + input) * width()];
  }

  bool has_king_zones = false;
  std::vector<Block> rows;
  std::vector<Block> biases;
  /// For the products of the side to move, and then the other's.
  std::vector<PairWeights> first;
  std::vector<Stage> stages;
};

/// The net of levels 1 to 9, which comes with a page's first download.
[[nodiscard]] const Network& small_net();
/// The net of every other search. In WASM it is the small one until the host has loaded it.
[[nodiscard]] const Network& large_net();

[[nodiscard]] std::span<const unsigned char> small_net_bytes();
[[nodiscard]] std::span<const unsigned char> large_net_bytes();

}  // namespace rookery::network
