#pragma once

#include <optional>
#include <vector>

#include "vision/grey_image.hpp"

namespace rookery::vision {

/// Where two light and two dark squares meet. Text, icons and a board's rim make few of these.
struct Crossing {
  Point point;
  /// The least difference of a light quarter from a dark one, in grey levels.
  float contrast = 0;
  /// Whether the light quarters are the upper left and the lower right.
  bool falls = false;
};

/// The crossings of a picture, found from the few pixels around each.
class Crossings {
 public:
  explicit Crossings(const GreyImage& image);

  /// The strongest first.
  [[nodiscard]] const std::vector<Crossing>& all() const { return all_; }
  /// The index of the strongest one of that kind within `reach` of `point` along both axes.
  [[nodiscard]] std::optional<int> near(Point point, float reach, bool falls) const;
  /// The indices of those in a rectangle.
  [[nodiscard]] std::vector<int> between(Point top_left, Point bottom_right) const;

 private:
  int width_;
  int height_;
  std::vector<Crossing> all_;
  /// For each pixel, the index of its crossing, or -1.
  std::vector<int> index_;
};

}  // namespace rookery::vision
