#include "samples.hpp"

#include <cctype>

#include "backdrop.hpp"
#include "camera.hpp"
#include "figure.hpp"
#include "vision/model.hpp"

namespace rookery::lab {
namespace {

using vision::kLabels;
using vision::kPieces;

constexpr float kPrintedShare = 0.35F;

char any_piece(Dice& dice) {
  return dice.one_of(kPieces.substr(1));
}

/// In a grey that stands out from what is there; `height` is that of a digit.
void paint_letter(Canvas& canvas, const Sprite& letter, Point middle, float height, Dice& dice) {
  const float below = canvas.at(middle);
  const bool is_darker = dice.between(70, 190) < below;
  const float grey = is_darker ? dice.between(0, below - 40) : dice.between(below + 40, 255);
  const float width = height * dice.between(0.8F, 1.15F);
  const float slant = dice.chance(0.1F) ? 0.2F : 0;
  const float weight = dice.about(0.02F);
  canvas.paint([&](Point on_canvas) {
    const Point point = on_canvas - middle;
    const float depth =
        letter.at({(point.x + slant * point.y) / (2 * width), point.y / (2 * height)}).depth;
    return Ink{grey, canvas.cover((depth + weight) * 2 * height)};
  });
}

PatchSample paint_square(const Art& art, Dice& dice) {
  const bool printed = dice.chance(kPrintedShare);
  const int answer = dice.chance(0.1F) ? 0 : dice.below(kPieces.size());
  const Point middle{dice.about(0.07F), dice.about(0.07F)};
  Canvas canvas(vision::kSquareReach * (1 + dice.about(0.06F)));
  paint_squares(canvas, middle, printed, dice);
  if (!printed) paint_highlights(canvas, middle, dice);
  while (!printed && dice.chance(0.2F)) {
    const auto corner = [&] { return dice.between(0.33F, 0.42F) * (dice.chance(0.5F) ? 1 : -1); };
    const Sprite& letter = dice.one_of(art.fonts).at(dice.one_of(kLabels.substr(1)));
    const Point place = middle + Point{corner(), corner()};
    paint_letter(canvas, letter, place, dice.between(0.1F, 0.22F), dice);
  }
  for (const Point side : {Point{0, -1}, Point{-1, 0}, Point{1, 0}, Point{0, 1}})
    if (dice.chance(0.3F)) paint_figure(canvas, art, any_piece(dice), middle + side, printed, dice);
  const Point stand = middle + Point{dice.about(0.04F), dice.about(0.03F)};
  if (answer != 0) paint_figure(canvas, art, kPieces[answer], stand, printed, dice);
  if (!printed) paint_annotations(canvas, middle, dice);
  return {photograph(canvas, printed, 13, dice), answer};
}

PatchSample paint_coordinate(const Art& art, Dice& dice) {
  const bool is_inside = dice.chance(0.5F);
  const bool printed = !is_inside && dice.chance(kPrintedShare);
  const float width = is_inside ? vision::kInnerLabelReach : vision::kOuterLabelReach;
  const auto sign = [&] { return dice.chance(0.5F) ? 1.0F : -1.0F; };
  Canvas canvas(width);
  const Point corner = Point{sign(), sign()} * vision::kInnerLabelOffset;
  const Point outward = dice.chance(0.5F) ? Point{sign(), 0} : Point{0, sign()};
  const Point off = is_inside ? corner : outward * vision::kOuterLabelOffset;
  const Point square = Point{dice.about(0.04F), dice.about(0.04F)} - off;
  paint_squares(canvas, square, printed, dice);
  if (!is_inside) {
    const float margin = printed ? 255 : dice.between(0, 255);
    canvas.paint([&](Point point) {
      return Ink{margin, canvas.cover(dot(point - square, outward) - 0.5F)};
    });
  }
  const int label = dice.chance(0.15F) ? 0 : dice.below(kLabels.size());
  if (label != 0) {
    const char letter = dice.chance(0.25F) ? char(std::toupper(kLabels[label])) : kLabels[label];
    const Point place = Point{dice.about(0.3F), dice.about(0.3F)} * width;
    paint_letter(canvas, dice.one_of(art.fonts).at(letter), place,
                 width * dice.between(0.17F, 0.6F), dice);
  }
  if (dice.chance(0.5F)) paint_figure(canvas, art, any_piece(dice), square, printed, dice);
  return {photograph(canvas, false, 20, dice), int(kPieces.size()) + label};
}

}  // namespace

PatchSample paint_sample(const Art& art, std::uint64_t seed) {
  Dice dice(seed);
  return dice.chance(0.2F) ? paint_coordinate(art, dice) : paint_square(art, dice);
}

}  // namespace rookery::lab
