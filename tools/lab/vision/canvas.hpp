#pragma once

#include <algorithm>
#include <array>
#include <cmath>

#include "base/random.hpp"
#include "vision/grey_image.hpp"

namespace rookery::lab {

using vision::Point;

/// The throws that vary a sample.
class Dice {
 public:
  explicit Dice(std::uint64_t seed) : random_(Random(seed).next()) {}

  float between(float low, float high) { return low + (high - low) * float(random_.fraction()); }
  /// Up to `reach` either way, and more often little.
  float about(float reach) { return between(0, reach) - between(0, reach); }
  bool chance(float share) { return random_.fraction() < share; }
  int below(std::size_t bound) { return int(random_.below(bound)); }
  const auto& one_of(const auto& items) { return items[random_.below(items.size())]; }

 private:
  Random random_;
};

/// A grey from 0 to 255, and how much of what lies below it covers.
struct Ink {
  float grey = 0;
  float cover = 0;
};

inline float length(Point vector) {
  return std::hypot(vector.x, vector.y);
}

inline float dot(Point one, Point other) {
  return one.x * other.x + one.y * other.y;
}

inline Point heading(float angle) {
  return {std::cos(angle), std::sin(angle)};
}

/// A sample as it is painted. Points are in the painter's units, with the origin in the middle.
class Canvas {
 public:
  static constexpr int kSide = 64;

  explicit Canvas(float width) : pixel_(width / kSide) {}

  /// Lays `ink_at(point)` over each pixel.
  void paint(const auto& ink_at) {
    for (int y = 0; y < kSide; ++y) {
      for (int x = 0; x < kSide; ++x) {
        const Point from_middle{float(2 * x + 1 - kSide) / 2, float(2 * y + 1 - kSide) / 2};
        const Ink ink = ink_at(from_middle * pixel_);
        float& grey = greys[y * kSide + x];
        grey += (ink.grey - grey) * ink.cover;
      }
    }
  }

  [[nodiscard]] float at(Point point) const {
    const auto index = [this](float along) {
      return std::clamp(int(along / pixel_) + kSide / 2, 0, kSide - 1);
    };
    return greys[index(point.y) * kSide + index(point.x)];
  }

  /// How much of a pixel a shape covers, if the pixel's middle is `depth` inside it.
  [[nodiscard]] float cover(float depth) const {
    return std::clamp(depth / pixel_ + 0.5F, 0.0F, 1.0F);
  }

  std::array<float, std::size_t{kSide} * kSide> greys{};

 private:
  float pixel_;
};

}  // namespace rookery::lab
