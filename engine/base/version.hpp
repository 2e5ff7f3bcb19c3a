#pragma once

#include <string_view>

namespace rookery {

inline constexpr std::string_view kVersion = "0.1.0";

}  // namespace rookery
