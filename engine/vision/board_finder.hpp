#pragma once

#include <optional>
#include <span>

#include "vision/grey_image.hpp"

namespace rookery::vision {

/// The picture, then its half, its quarter and so on.
[[nodiscard]] std::vector<GreyImage> pyramid_of(GreyImage picture);

/// The axes of the largest whole board: (0, 0) is its top left corner, and (8, 8) its bottom right.
[[nodiscard]] std::optional<Frame> find_board(std::span<const GreyImage> pyramid);

}  // namespace rookery::vision
