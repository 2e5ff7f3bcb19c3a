#pragma once

#include "sprite.hpp"

namespace rookery::lab {

/// A patch, and the output of the model that should score highest for it.
struct PatchSample {
  vision::GreyImage patch;
  int answer;
};

/// Paints a square, or now and then the place of a coordinate. The seed alone decides what.
[[nodiscard]] PatchSample paint_sample(const Art& art, std::uint64_t seed);

}  // namespace rookery::lab
