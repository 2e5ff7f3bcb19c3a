#pragma once

#include "canvas.hpp"

namespace rookery::lab {

/// Makes the model's patch of a canvas, by way of what real pictures go through: a scanner, a
/// small size, sharpening, a dimmed screen, JPEG. It is never seen at less than `least_side`
/// pixels.
[[nodiscard]] vision::GreyImage photograph(Canvas canvas, bool printed, float least_side,
                                           Dice& dice);

}  // namespace rookery::lab
