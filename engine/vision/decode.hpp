#pragma once

#include <string_view>

#include "base/result.hpp"
#include "vision/grey_image.hpp"

namespace rookery::vision {

/// Reads a PNG, a JPEG or, natively, a WebP. What is transparent lies on white, and a photo is
/// turned upright. One that is too large is refused from its header.
[[nodiscard]] Result<GreyImage> decode(std::string_view file);

}  // namespace rookery::vision
