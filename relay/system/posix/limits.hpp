#pragma once

namespace rookery {

inline constexpr int kMostOpenFiles = 1 << 17;

}  // namespace rookery
