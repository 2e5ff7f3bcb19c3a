#pragma once

#include <array>
#include <cstdint>

#include "rules/piece.hpp"

namespace rookery {

/// A square of the 0x88 board: the rank in the high nibble, the file in the low one.
struct Square {
  std::uint8_t index = 0x88;  // Off the board, which also stands for "no square".

  static constexpr Square at(int file, int rank) { return {std::uint8_t(rank << 4 | file)}; }
  static constexpr Square from_ordinal(int ordinal) {
    return {std::uint8_t(ordinal + (ordinal & ~7))};
  }

  // Leaving the board in any direction sets bit 3 or bit 7.
  [[nodiscard]] constexpr bool on_board() const { return (index & 0x88) == 0; }
  [[nodiscard]] constexpr Square step(int delta) const { return {std::uint8_t(index + delta)}; }
  [[nodiscard]] constexpr int file() const { return index & 7; }
  [[nodiscard]] constexpr int rank() const { return index >> 4; }
  /// Counts from a1 = 0 to h8 = 63.
  [[nodiscard]] constexpr int ordinal() const { return (index + file()) >> 1; }
  /// The same square on a board mirrored so that `color` sits at the first rank.
  [[nodiscard]] constexpr Square seen_by(Color color) const {
    return {std::uint8_t(color == White ? index : index ^ 0x70)};
  }
  constexpr bool operator==(const Square&) const = default;
};

static_assert(!Square::at(7, 0).step(+1).on_board(), "nothing lies east of h1");
static_assert(Square::from_ordinal(63) == Square::at(7, 7));

inline constexpr int kNorth = 16;
inline constexpr int kEast = 1;

inline constexpr std::array kKnightSteps = {33, 31, 18, 14, -14, -18, -31, -33};
inline constexpr std::array kBishopSteps = {17, 15, -15, -17};
inline constexpr std::array kRookSteps = {16, 1, -1, -16};
inline constexpr std::array kKingSteps = {17, 16, 15, 1, -1, -15, -16, -17};

constexpr int forward(Color color) {
  return color == White ? kNorth : -kNorth;
}
constexpr int home_rank(Color color) {
  return color == White ? 0 : 7;
}

namespace detail {

// On a 0x88 board the difference of two squares tells how they lie to each other, wherever they
// are. One small table therefore answers for every pair.
struct Offset {
  std::int8_t step;
  std::uint8_t distance;
};

inline constexpr int kLargestDifference = 0x77;
inline constexpr auto kOffsets = [] {
  std::array<Offset, 2 * kLargestDifference + 1> offsets{};
  for (int ranks = -7; ranks <= 7; ++ranks) {
    for (int files = -7; files <= 7; ++files) {
      const int up = ranks < 0 ? -ranks : ranks;
      const int across = files < 0 ? -files : files;
      const int distance = up > across ? up : across;
      const int difference = ranks * kNorth + files * kEast;
      const bool aligned = distance > 0 && (up == 0 || across == 0 || up == across);
      offsets[kLargestDifference + difference] = {std::int8_t(aligned ? difference / distance : 0),
                                                  std::uint8_t(distance)};
    }
  }
  return offsets;
}();

}  // namespace detail

/// The step that leads from one square to the other along a line, or 0 where no line joins them.
constexpr int step_towards(Square from, Square to) {
  return detail::kOffsets[detail::kLargestDifference + to.index - from.index].step;
}

/// The number of king moves between two squares.
constexpr int distance(Square from, Square to) {
  return detail::kOffsets[detail::kLargestDifference + to.index - from.index].distance;
}

}  // namespace rookery
