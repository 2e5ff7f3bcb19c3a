#include "vision/crossings.hpp"

#include <cmath>

namespace rookery::vision {
namespace {

/// The side of each quarter that is compared.
constexpr int kQuarter = 4;
constexpr int kQuarterPixels = kQuarter * kQuarter;
constexpr int kLeastContrast = 4;
/// A crossing is the strongest within so many pixels.
constexpr int kLoneness = 2;

/// For each meeting of four pixels, the contrast of the quarters around it, times their pixels.
/// It is positive if the light ones fall, negative if they rise, and zero if they are not crossed.
std::vector<std::int16_t> crossing_strengths(const GreyImage& image) {
  const std::size_t width = image.width;
  std::vector<std::int16_t> sums(image.pixels.size());
  for (int y = 0; y + kQuarter <= image.height; ++y)
    for (int row = y; row < y + kQuarter; ++row)
      for (int x = 0; x + kQuarter <= image.width; ++x)
        for (int column = x; column < x + kQuarter; ++column)
          sums[y * width + x] += image.at(column, row);

  std::vector<std::int16_t> strengths(image.pixels.size());
  for (int y = kQuarter; y + kQuarter <= image.height; ++y) {
    const std::int16_t* upper = &sums[(y - kQuarter) * width];
    const std::int16_t* lower = &sums[y * width];
    for (int x = kQuarter; x + kQuarter <= image.width; ++x) {
      const int left = x - kQuarter;
      const int falling = std::min(upper[left], lower[x]) - std::max(upper[x], lower[left]);
      const int rising = std::min(upper[x], lower[left]) - std::max(upper[left], lower[x]);
      strengths[y * width + x] = std::int16_t(std::max(falling, 0) - std::max(rising, 0));
    }
  }
  return strengths;
}

/// Where between its neighbours the tip of a peak lies, from -0.5 to 0.5.
float tip(int before, int peak, int after) {
  const int drop = peak - std::min(before, after);
  return drop > 0 ? std::clamp(float(after - before) / float(2 * drop), -0.5F, 0.5F) : 0;
}

}  // namespace

Crossings::Crossings(const GreyImage& image)
    : width_(image.width), height_(image.height), index_(image.pixels.size(), -1) {
  const std::vector<std::int16_t> strengths = crossing_strengths(image);
  for (int y = kQuarter; y + kQuarter <= height_; ++y) {
    for (int x = kQuarter; x + kQuarter <= width_; ++x) {
      const std::int16_t* here = &strengths[std::size_t(y) * width_ + x];
      const int peak = std::abs(*here);
      if (peak < kLeastContrast * kQuarterPixels) continue;
      const auto beside = [&](int right, int down) {
        return here[down * width_ + right] * (*here > 0 ? 1 : -1);
      };
      bool is_peak = true;
      for (int down = -kLoneness; down <= kLoneness && is_peak; ++down)
        for (int right = -kLoneness; right <= kLoneness; ++right)
          is_peak &= beside(right, down) < peak + int(down * width_ + right >= 0);
      if (!is_peak) continue;
      const Point point{float(x) + tip(beside(-1, 0), peak, beside(1, 0)),
                        float(y) + tip(beside(0, -1), peak, beside(0, 1))};
      all_.push_back({point, float(peak) / kQuarterPixels, *here > 0});
    }
  }
  std::stable_sort(all_.begin(), all_.end(),
                   [](const Crossing& a, const Crossing& b) { return a.contrast > b.contrast; });
  for (int at = 0; at < int(all_.size()); ++at)
    index_[std::size_t(all_[at].point.y) * width_ + std::size_t(all_[at].point.x)] = at;
}

std::vector<int> Crossings::between(Point top_left, Point bottom_right) const {
  std::vector<int> found;
  for (int y = std::max(int(top_left.y), 0); y <= std::min(int(bottom_right.y), height_ - 1); ++y)
    for (int x = std::max(int(top_left.x), 0); x <= std::min(int(bottom_right.x), width_ - 1); ++x)
      if (const int at = index_[std::size_t(y) * width_ + x]; at >= 0) found.push_back(at);
  return found;
}

std::optional<int> Crossings::near(Point point, float reach, bool falls) const {
  std::optional<int> strongest;
  for (const int at : between(point - Point{reach, reach}, point + Point{reach, reach})) {
    const Point off = all_[at].point - point;
    const bool fits =
        all_[at].falls == falls && std::max(std::abs(off.x), std::abs(off.y)) <= reach;
    if (fits && (!strongest || at < *strongest)) strongest = at;
  }
  return strongest;
}

}  // namespace rookery::vision
