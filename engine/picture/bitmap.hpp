#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace rookery {

/// A square of pixels, row by row, each with three channels (RGB) or four (RGBA).
struct Bitmap {
  int size = 0;
  int channels = 0;
  std::vector<std::uint8_t> pixels;

  Bitmap(int side, int channel_count)
      : size(side), channels(channel_count), pixels(std::size_t(side) * side * channel_count) {}

  /// Our own art, as RGBA of the size wanted.
  [[nodiscard]] static Bitmap from_png(std::string_view png, int size);
  [[nodiscard]] std::string to_png() const;

  [[nodiscard]] std::size_t offset(int x, int y) const {
    return (std::size_t(y) * size + x) * channels;
  }
};

}  // namespace rookery
