#include "vision/grey_image.hpp"

#include <cmath>

namespace rookery::vision {

float GreyImage::sample(Point point) const {
  const float x = std::clamp(point.x - 0.5F, 0.0F, float(width - 1));
  const float y = std::clamp(point.y - 0.5F, 0.0F, float(height - 1));
  const int left = int(x);
  const int top = int(y);
  const int right = std::min(left + 1, width - 1);
  const auto along = [&](int row) {
    return float(at(left, row)) + float(at(right, row) - at(left, row)) * (x - float(left));
  };
  const float upper = along(top);
  return upper + (along(std::min(top + 1, height - 1)) - upper) * (y - float(top));
}

GreyImage GreyImage::halved() const {
  GreyImage half(width / 2, height / 2);
  for (int y = 0; y < half.height; ++y) {
    for (int x = 0; x < half.width; ++x) {
      const int upper = at(2 * x, 2 * y) + at(2 * x + 1, 2 * y);
      const int lower = at(2 * x, 2 * y + 1) + at(2 * x + 1, 2 * y + 1);
      half.at(x, y) = std::uint8_t((upper + lower + 2) / 4);
    }
  }
  return half;
}

GreyImage GreyImage::cut(const Frame& frame, int side) const {
  // A sample for each pixel covered, or hatching would turn into false stripes.
  const int samples = std::max(1, int(std::ceil(frame.across.x / float(side))));
  const float step = 1 / float(side * samples);
  GreyImage part(side, side);
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      float sum = 0;
      for (int row = y * samples; row < (y + 1) * samples; ++row)
        for (int column = x * samples; column < (x + 1) * samples; ++column)
          sum += sample(frame.at((float(column) + 0.5F) * step, (float(row) + 0.5F) * step));
      part.at(x, y) = std::uint8_t(std::lround(sum / float(samples * samples)));
    }
  }
  return part;
}

}  // namespace rookery::vision
