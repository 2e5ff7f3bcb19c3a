#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace rookery::vision {

/// In pixels, from the picture's top left edge: the first pixel's middle is (0.5, 0.5).
struct Point {
  float x = 0;
  float y = 0;

  constexpr Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  constexpr Point operator-(Point other) const { return {x - other.x, y - other.y}; }
  constexpr Point operator*(float factor) const { return {x * factor, y * factor}; }
};

/// Axes laid over a picture. A scan is seldom quite square or level, so each has its own vector.
struct Frame {
  Point origin;
  Point across;
  Point down;

  [[nodiscard]] constexpr Point at(float column, float row) const {
    return origin + across * column + down * row;
  }
  /// The axes of a square part, given by its middle and its side.
  [[nodiscard]] constexpr Frame around(float column, float row, float side) const {
    return {at(column - side / 2, row - side / 2), across * side, down * side};
  }
  [[nodiscard]] constexpr Frame scaled(float factor) const {
    return {origin * factor, across * factor, down * factor};
  }
};

/// Strong colours come out darker than they look, so that gold pieces differ from silver ones.
constexpr std::uint8_t grey_of(int red, int green, int blue) {
  const int luma = (77 * red + 150 * green + 29 * blue) >> 8;
  return std::uint8_t((2 * luma + std::min({red, green, blue})) / 3);
}

struct GreyImage {
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> pixels;

  GreyImage(int columns, int rows)
      : width(columns), height(rows), pixels(std::size_t(columns) * rows) {}

  [[nodiscard]] std::uint8_t at(int x, int y) const { return pixels[std::size_t(y) * width + x]; }
  std::uint8_t& at(int x, int y) { return pixels[std::size_t(y) * width + x]; }

  /// Between the pixels; the edges go on for ever.
  [[nodiscard]] float sample(Point point) const;
  [[nodiscard]] GreyImage halved() const;
  /// The unit square of `frame`, averaged into `side` by `side` pixels.
  [[nodiscard]] GreyImage cut(const Frame& frame, int side) const;
};

}  // namespace rookery::vision
