#pragma once

#include <string>
#include <string_view>

#include "base/result.hpp"

namespace rookery::vision {

/// A picture's bytes. Takes either alphabet, line breaks, and a data URL's prefix.
[[nodiscard]] Result<std::string> from_base64(std::string_view text);

}  // namespace rookery::vision
