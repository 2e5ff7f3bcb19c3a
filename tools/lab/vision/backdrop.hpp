#pragma once

#include "canvas.hpp"

/// All of a board but its pieces. The square in question is the unit square around `middle`.
namespace rookery::lab {

/// The square and its neighbours: plain, grained or, in print, hatched. Some lie at the edge.
void paint_squares(Canvas& canvas, Point middle, bool printed, Dice& dice);
/// What a site puts under a piece: a tint, a glow, a dot or a ring.
void paint_highlights(Canvas& canvas, Point middle, Dice& dice);
/// What it puts over one: arrows, a circle or a badge.
void paint_annotations(Canvas& canvas, Point middle, Dice& dice);

}  // namespace rookery::lab
