#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "picture/scene.hpp"

namespace rookery {

/// 0xRRGGBB.
using Rgb = std::uint32_t;

/// Where everything in a picture goes, in pixels. The SVG and the PNG both follow it.
struct Layout {
  static constexpr Rgb kFrame = 0x302e2b;
  static constexpr Rgb kLabel = 0xedebe7;

  struct Tile {
    int x;
    int y;
    Rgb color;
    /// A key of the art, or 0.
    char piece;
  };
  /// In a box as wide as the margin.
  struct Label {
    int x;
    int y;
    char text;
  };

  [[nodiscard]] static Layout of(const Scene& scene, int size);

  /// The position as text.
  std::string title;
  int square;
  int margin;
  std::vector<Tile> tiles;
  std::vector<Label> labels;
};

}  // namespace rookery
