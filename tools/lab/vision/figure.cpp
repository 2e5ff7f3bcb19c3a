#include "figure.hpp"

#include <cctype>
#include <numbers>

namespace rookery::lab {
namespace {

constexpr float kPi = std::numbers::pi_v<float>;
constexpr float kUsualHeight = 0.75F;

/// A random curve over 0 to 1.
class Wobble {
 public:
  Wobble(float reach, Dice& dice) {
    for (float& knot : knots_) knot = dice.about(reach);
  }

  float operator()(float along) const {
    const float scaled = std::clamp(along, 0.0F, 0.999F) * float(knots_.size() - 1);
    const auto knot = std::size_t(scaled);
    return std::lerp(knots_[knot], knots_[knot + 1], scaled - float(knot));
  }

 private:
  std::array<float, 6> knots_{};
};

/// Finds for each point of the square the spot of the sprites that is shown there.
class Shape {
 public:
  Shape(const Sprite& upper, const Sprite& lower, bool is_pawn, float bend, Dice& dice)
      : upper_(upper), lower_(lower), widths_(0.38F * bend, dice), drift_(0.03F * bend, dice) {
    const float drawn = upper.bottom() - upper.top();
    height_ = is_pawn ? dice.between(0.55F, 0.86F) : dice.between(0.68F, 0.95F);
    if (dice.chance(0.4F)) height_ = drawn * dice.between(0.92F, 1.06F);
    top_ = -height_ / 2 + dice.between(-0.1F, 0.4F) * (1 - height_);
    width_ = std::min(height_ / drawn * (1 + dice.about(0.26F * bend)), 1.15F);
    if (dice.chance(0.35F)) width_ = -width_;
    lean_ = dice.about(0.05F);
    bulge_ = dice.about(0.13F * bend);
    ripple_ = dice.about(0.06F * bend);
    seam_ = dice.between(0.6F, 0.85F);
  }

  [[nodiscard]] Sprite::Spot at(Point point) const {
    const float down = share_down(point);
    const float inside = std::clamp(down, 0.0F, 1.0F);
    const float bent =
        down + bulge_ * std::sin(kPi * inside) + ripple_ * std::sin(2 * kPi * inside);
    const Sprite& sprite = bent < seam_ ? upper_ : lower_;
    const float x = (point.x + lean_ * point.y + drift_(down)) / (width_ * (1 + widths_(down)));
    return sprite.at({x, std::lerp(sprite.top(), sprite.bottom(), bent)});
  }

  /// 0 at the piece's top and 1 at its foot.
  [[nodiscard]] float share_down(Point point) const { return (point.y - top_) / height_; }

 private:
  const Sprite& upper_;
  const Sprite& lower_;
  Wobble widths_;
  Wobble drift_;
  float height_, top_, width_, lean_, bulge_, ripple_, seam_;
};

/// A bar across the piece, with round ends: a collar, or a plinth.
struct Band {
  float down = 0;
  float half_width = 0;
  float radius = -1;

  [[nodiscard]] float depth(float x, float share_down) const {
    return radius -
           length({std::max(std::abs(x) - half_width, 0.0F), (share_down - down) * kUsualHeight});
  }
};

/// A pawn from the lathe: a head, a collar, and a stem that flares into the foot. The sets have
/// none of the slim ones that printers' fonts have.
class TurnedPawn {
 public:
  explicit TurnedPawn(Dice& dice)
      : head_(dice.between(0.075F, 0.15F)),
        stem_(dice.between(0.04F, 0.1F)),
        foot_(dice.between(0.2F, 0.33F)),
        flare_(dice.between(1, 5)),
        collar_{head_ * 2.4F + dice.between(0, 0.14F), dice.between(0.07F, 0.2F),
                dice.between(0.035F, 0.08F)} {}

  [[nodiscard]] float depth(float x, float down) const {
    const Band head{head_ / kUsualHeight, 0, head_};
    const float half_width =
        std::lerp(stem_, foot_, std::pow(std::clamp(down * 1.75F - 0.6F, 0.0F, 1.0F), flare_));
    const float body =
        std::min({half_width - std::abs(x), (1 - down) * kUsualHeight, down - head.down});
    return std::max({head.depth(x, down), collar_.depth(x, down), body});
  }

 private:
  float head_, stem_, foot_, flare_;
  Band collar_;
};

/// Fresh colours for a silhouette.
struct Finish {
  float body, line, line_width, detail, detail_cover, swell, relief;
  Point light;

  Finish(bool is_white, bool printed, Dice& dice) {
    const bool is_flat = printed || dice.chance(0.4F);
    const float shade = printed || dice.chance(0.3F) ? 0 : dice.between(0, 1);
    body = is_white ? 255 - 60 * shade : 100 * shade;
    line = dice.between(0, printed ? 1 : (is_white ? 110 : body * 0.6F));
    if (!is_white && !printed && dice.chance(0.12F)) line = dice.between(130, 255);
    line_width = dice.between(printed ? 0.022F : 0.012F, line > 120 ? 0.025F : 0.055F);
    detail = is_white ? line : (printed ? 255 : dice.between(body > 60 ? 0 : 90, 255));
    detail_cover = dice.chance(0.2F) ? 0 : dice.between(printed ? 0.9F : 0.3F, 1);
    swell = dice.about(0.02F) + 0.004F;
    relief = is_flat ? 0 : dice.between(0, 35);
    light = is_flat ? Point{} : Point{dice.about(130), dice.about(90)};
  }
};

}  // namespace

void paint_figure(Canvas& canvas, const Art& art, char letter, Point middle, bool printed,
                  Dice& dice) {
  const bool is_white = std::isupper(letter) != 0;
  const bool is_pawn = std::toupper(letter) == 'P';
  const bool is_restyled = dice.chance(printed ? 0.7F : 0.55F);
  const auto pick = [&]() -> const Sprite& {
    const char other_colour = char(letter ^ ' ');
    return dice.one_of(art.pieces).at(is_restyled && dice.chance(0.3F) ? other_colour : letter);
  };
  const Sprite& upper = pick();
  const Sprite& lower = is_restyled && dice.chance(0.35F) ? pick() : upper;
  const Shape shape(upper, lower, is_pawn, dice.chance(0.2F) ? 0.1F : 1, dice);
  const Finish finish(is_white, printed, dice);

  const bool is_turned = is_pawn && is_restyled && dice.chance(0.4F);
  const TurnedPawn pawn(dice);
  Band plinth;
  if (dice.chance(0.15F)) plinth = {0.94F, dice.between(0.18F, 0.33F), dice.between(0.04F, 0.07F)};

  // Print clears the hatching around a piece; a screen may give it a shadow.
  const bool has_halo = dice.chance(printed ? 0.75F : 0.2F);
  const float halo_width = dice.between(0.015F, 0.07F);
  const Ink halo = printed ? Ink{255, 1} : Ink{0, dice.between(0.1F, 0.4F)};
  const float darkest = printed || dice.chance(0.5F) ? 0 : dice.between(0, is_white ? 90 : 60);
  const float lightest =
      printed || dice.chance(0.5F) ? 255 : dice.between(is_white ? 215 : 130, 255);

  canvas.paint([&](Point on_canvas) -> Ink {
    const Point point = on_canvas - middle;
    if (std::max(std::abs(point.x), std::abs(point.y)) > 0.56F) return {};
    const float down = shape.share_down(point);
    const Sprite::Spot spot =
        is_turned ? Sprite::Spot{.depth = pawn.depth(point.x, down)} : shape.at(point);
    float depth = spot.depth;
    Ink ink{std::lerp(darkest, lightest, spot.ink.grey / 255), spot.ink.cover};
    if (is_restyled) {
      depth = std::max(depth + finish.swell, plinth.depth(point.x, down));
      float grey = finish.body + dot(finish.light, point) +
                   finish.relief * (std::min(depth * 10, 1.0F) - 0.5F);
      grey = std::lerp(std::clamp(grey, 0.0F, 255.0F), finish.detail,
                       spot.detail * finish.detail_cover);
      ink = {std::lerp(finish.line, grey, canvas.cover(depth - finish.line_width)),
             canvas.cover(depth)};
    }
    const float below =
        has_halo ? halo.cover * canvas.cover(depth + halo_width) * (1 - ink.cover) : 0;
    const float cover = ink.cover + below;
    return cover > 0 ? Ink{(ink.grey * ink.cover + halo.grey * below) / cover, cover} : Ink{};
  });
}

}  // namespace rookery::lab
