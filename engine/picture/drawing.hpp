#pragma once

#include <string>

#include "picture/scene.hpp"

/// The board as a square picture, with its coordinates and the last move marked.
namespace rookery {

inline constexpr int kSmallestPicture = 128;
inline constexpr int kUsualPicture = 640;
inline constexpr int kLargestPicture = 2048;

[[nodiscard]] std::string draw_svg(const Scene& scene, int size = kUsualPicture);
/// Takes some milliseconds, and may run on any thread.
[[nodiscard]] std::string draw_png(const Scene& scene, int size = kUsualPicture);

}  // namespace rookery
