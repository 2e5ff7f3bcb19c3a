#include "backdrop.hpp"

namespace rookery::lab {
namespace {

constexpr float kQuarterTurn = 1.5707963F;

/// How far inside the unit square a point is.
float inset(Point point) {
  return 0.5F - std::max(std::abs(point.x), std::abs(point.y));
}

/// Wood, marble or stone: smooth noise, perhaps stretched along one direction.
class Grain {
 public:
  Grain(float strength, Dice& dice)
      : along_(
            heading(dice.chance(0.6F) ? kQuarterTurn * float(dice.below(2)) : dice.between(0, 3))),
        scale_{dice.between(1.5F, 14), dice.between(3, 24)},
        strength_(strength) {
    for (std::uint8_t& pixel : noise_.pixels) pixel = std::uint8_t(dice.below(256));
  }

  float operator()(Point point) const {
    const Point turned{dot(point, along_) * scale_.x, dot(point, {-along_.y, along_.x}) * scale_.y};
    const Point centre{20, 20};
    const float sum = noise_.sample(centre + turned) + noise_.sample(centre - turned * 0.3F);
    return (sum / 255 - 1) * strength_;
  }

 private:
  vision::GreyImage noise_{40, 40};
  Point along_;
  Point scale_;
  float strength_;
};

/// A printer's dark square: lines, crossed lines or dots.
class Hatching {
 public:
  explicit Hatching(Dice& dice)
      : across_(heading(kQuarterTurn * (dice.chance(0.8F) ? 0.5F : -0.5F) + dice.about(0.15F))),
        period_(dice.between(0.055F, 0.2F)),
        half_width_(period_ * dice.between(0.05F, 0.25F)),
        phase_(dice.between(0, 1)),
        kind_(dice.chance(0.75F) ? Lines : Kind(1 + dice.below(2))) {}

  [[nodiscard]] float depth(Point point) const {
    const float one = stripe(dot(point, across_));
    const float other = stripe(dot(point, {-across_.y, across_.x}));
    if (kind_ == Crossed) return std::max(one, other) - half_width_ / 3;
    return kind_ == Dots ? std::min(one, other) + half_width_ / 2 : one;
  }

 private:
  enum Kind { Lines, Crossed, Dots };

  [[nodiscard]] float stripe(float offset) const {
    const float turns = offset / period_ + phase_;
    return half_width_ - std::abs(turns - std::round(turns)) * period_;
  }

  Point across_;
  float period_, half_width_, phase_;
  Kind kind_;
};

void paint_edge(Canvas& canvas, Point middle, Point outward, bool printed, Dice& dice) {
  const float outside = printed ? 255 : dice.between(0, 255);
  const float rule_start = dice.about(0.04F);
  const float rule_width = printed || dice.chance(0.3F) ? dice.between(0.015F, 0.1F) : -1;
  canvas.paint([&](Point point) {
    return Ink{outside, canvas.cover(dot(point - middle, outward) - 0.5F)};
  });
  canvas.paint([&](Point point) {
    const float past = dot(point - middle, outward) - 0.5F - rule_start;
    return Ink{0, canvas.cover(std::min(past, rule_width - past))};
  });
}

void paint_arrow(Canvas& canvas, Point middle, Dice& dice) {
  const float eighths = float(dice.below(8)) + (dice.chance(0.25F) ? 0.59F : 0);
  const Point way = heading(eighths * kQuarterTurn / 2);
  const Point side{-way.y, way.x};
  const Point through = middle + side * (dice.chance(0.3F) ? dice.between(-0.75F, 0.75F) : 0);
  const int part = dice.below(3);
  const float tail = part == 0 ? dice.between(0, 0.4F) : -3;
  const float tip = part == 1 ? dice.between(-0.2F, 0.15F) : 3;
  const float half_width = dice.between(0.05F, 0.12F);
  const float head = dice.between(0.3F, 0.5F);
  const Ink ink{dice.between(40, 190), dice.between(0.35F, 0.85F)};
  canvas.paint([&](Point point) {
    const float along = dot(point - through, way);
    const float off = std::abs(dot(point - through, side));
    const float shaft = std::min({half_width - off, along - tail, tip - head / 2 - along});
    const float barb = std::min((tip - along) * 0.7F - off, along - tip + head);
    return Ink{ink.grey, ink.cover * canvas.cover(std::max(shaft, barb))};
  });
}

void paint_ring(Canvas& canvas, Point middle, float inner, float outer, Ink ink) {
  canvas.paint([&](Point point) {
    const float radius = length(point - middle);
    return Ink{ink.grey, ink.cover * canvas.cover(std::min(radius - inner, outer - radius))};
  });
}

}  // namespace

void paint_squares(Canvas& canvas, Point middle, bool printed, Dice& dice) {
  const float light =
      printed || dice.chance(0.1F) ? 255 : 255 - 140 * dice.between(0, 1) * dice.between(0.2F, 1);
  const bool is_hatched = printed && dice.chance(0.8F);
  const float dark = light * (is_hatched ? 1 : dice.between(printed ? 0.5F : 0.3F, 0.88F));
  const bool is_dark = dice.chance(printed ? 0.65F : 0.5F);
  const Grain grain(!printed && dice.chance(0.35F) ? dice.between(4, 45) : 0, dice);
  const Hatching hatching(dice);
  const float rule = dice.chance(0.1F) ? dice.between(0.005F, 0.025F) : -1;
  canvas.paint([&](Point on_canvas) {
    const Point point = on_canvas - middle;
    const float across = canvas.cover(std::abs(point.x) - 0.5F);
    const float down = canvas.cover(std::abs(point.y) - 0.5F);
    const float other = across + down - 2 * across * down;
    const float shaded = is_hatched ? dark * (1 - canvas.cover(hatching.depth(point))) : dark;
    const float grey = std::lerp(light, shaded, is_dark ? 1 - other : other) + grain(point);
    return Ink{grey * (1 - 0.7F * canvas.cover(rule - std::abs(inset(point)))), 1};
  });
  const float sign = dice.chance(0.5F) ? 1 : -1;
  if (dice.chance(0.25F)) paint_edge(canvas, middle, {sign, 0}, printed, dice);
  if (dice.chance(0.25F))
    paint_edge(canvas, middle, {0, dice.chance(0.5F) ? sign : -sign}, printed, dice);
}

void paint_highlights(Canvas& canvas, Point middle, Dice& dice) {
  if (dice.chance(0.15F)) {
    const Ink tint{dice.between(50, 220), dice.between(0.3F, 0.9F)};
    const float frame = dice.chance(0.25F) ? dice.between(0.03F, 0.09F) : 1;
    canvas.paint([&](Point point) {
      const float depth = inset(point - middle);
      return Ink{tint.grey, tint.cover * canvas.cover(std::min(depth, frame - depth))};
    });
  }
  if (dice.chance(0.04F)) {
    const float grey = dice.between(40, 110);
    const float reach = dice.between(0.5F, 0.7F);
    canvas.paint([&](Point point) {
      return Ink{grey, std::clamp(1.4F * (1 - length(point - middle) / reach), 0.0F, 1.0F)};
    });
  }
  const Ink hint{dice.between(0, 80), dice.between(0.1F, 0.6F)};
  if (dice.chance(0.06F)) paint_ring(canvas, middle, -1, dice.between(0.1F, 0.19F), hint);
  if (dice.chance(0.02F)) paint_ring(canvas, middle, dice.between(0.39F, 0.45F), 0.5F, hint);
}

void paint_annotations(Canvas& canvas, Point middle, Dice& dice) {
  while (dice.chance(0.16F)) paint_arrow(canvas, middle, dice);
  const Ink ink{dice.between(40, 190), dice.between(0.5F, 1)};
  if (dice.chance(0.03F)) paint_ring(canvas, middle, dice.between(0.4F, 0.45F), 0.49F, ink);
  if (dice.chance(0.04F)) {
    const float off = dice.between(0.35F, 0.6F);
    const Point corner =
        middle + Point{dice.chance(0.7F) ? off : -off, dice.chance(0.7F) ? -off : off};
    paint_ring(canvas, corner, -1, dice.between(0.15F, 0.23F), {ink.grey, 1});
    paint_ring(canvas, corner, 0.03F, 0.08F, {255, 1});
  }
}

}  // namespace rookery::lab
