#pragma once

#include "sprite.hpp"

namespace rookery::lab {

/// Paints a piece on the unit square around `middle`. A dozen sets are too few to learn from, so it
/// is bent, joined from two sets, and outlined and shaded afresh, as if by another artist.
void paint_figure(Canvas& canvas, const Art& art, char letter, Point middle, bool printed,
                  Dice& dice);

}  // namespace rookery::lab
