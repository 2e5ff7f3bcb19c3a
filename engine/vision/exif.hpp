#pragma once

#include <string_view>

#include "vision/grey_image.hpp"

namespace rookery::vision {

/// A camera stores a photo as its sensor saw it, and notes in the file which way is up.
[[nodiscard]] GreyImage turned_upright(GreyImage image, std::string_view jpeg);

}  // namespace rookery::vision
