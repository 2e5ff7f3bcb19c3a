#pragma once

#include <bitset>
#include <string>

#include "vision/grey_image.hpp"

namespace rookery::vision {

/// A board's squares as pictured, from the top left.
struct Squares {
  /// As in FEN, with a space for an empty square.
  std::string letters;
  std::bitset<64> is_uncertain;
};

/// The rules of chess settle close calls, and never overrule what is plain to see.
[[nodiscard]] Squares read_squares(const GreyImage& image, const Frame& board);

}  // namespace rookery::vision
