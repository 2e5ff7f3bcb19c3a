#include "camera.hpp"

#include <stb/stb_image_write.h>

#include "vision/decode.hpp"
#include "vision/model.hpp"

namespace rookery::lab {
namespace {

using vision::GreyImage;

Canvas blurred(Canvas canvas, float sigma) {
  constexpr int kSide = Canvas::kSide;
  const int reach = int(2.5F * sigma) + 1;
  std::vector<float> weights;
  float total = 0;
  for (int offset = -reach; offset <= reach; ++offset)
    total += weights.emplace_back(std::exp(float(-offset * offset) / (2 * sigma * sigma)));
  // Each pass blurs down the columns and transposes.
  for (int pass = 0; pass < 2; ++pass) {
    const auto before = canvas.greys;
    for (int y = 0; y < kSide; ++y) {
      std::array<float, kSide> row{};
      for (int offset = -reach; offset <= reach; ++offset) {
        const int from = std::clamp(y + offset, 0, kSide - 1) * kSide;
        for (int x = 0; x < kSide; ++x) row[x] += weights[offset + reach] * before[from + x];
      }
      for (int x = 0; x < kSide; ++x) canvas.greys[x * kSide + y] = row[x] / total;
    }
  }
  return canvas;
}

/// Ink spreads or breaks up, and the scanner makes black or white of it.
void scan(Canvas& canvas, Dice& dice) {
  const float roughness = dice.between(0, 130);
  for (float& grey : canvas.greys) grey += dice.about(roughness);
  canvas = blurred(canvas, dice.between(0.5F, 1));
  const float threshold = dice.between(105, 185);
  const float hardness = dice.between(2, 6);
  for (float& grey : canvas.greys)
    grey = std::clamp(128 + (grey - threshold) * hardness, 0.0F, 255.0F);
}

void sharpen(Canvas& canvas, Dice& dice) {
  const Canvas soft = blurred(canvas, dice.between(1.5F, 3.5F));
  const float amount = dice.between(0.3F, 1.5F);
  for (std::size_t at = 0; at < soft.greys.size(); ++at)
    canvas.greys[at] += amount * (canvas.greys[at] - soft.greys[at]);
}

GreyImage resized(const GreyImage& image, int side) {
  return image.cut({{}, {float(image.width), 0}, {0, float(image.height)}}, side);
}

GreyImage through_jpeg(const GreyImage& image, int quality) {
  std::string jpeg;
  const auto append = [](void* to, void* bytes, int count) {
    static_cast<std::string*>(to)->append(static_cast<const char*>(bytes), std::size_t(count));
  };
  stbi_write_jpg_to_func(append, &jpeg, image.width, image.height, 1, image.pixels.data(), quality);
  return vision::decode(jpeg).value();
}

}  // namespace

GreyImage photograph(Canvas canvas, bool printed, float least_side, Dice& dice) {
  if (printed && dice.chance(0.5F)) scan(canvas, dice);
  if (dice.chance(printed ? 0.6F : 0.25F))
    canvas = blurred(canvas, dice.between(0.5F, printed ? 2.4F : 1.6F));
  if (dice.chance(printed ? 0.3F : 0.08F)) sharpen(canvas, dice);

  const bool is_faded = dice.chance(0.35F);
  const float black = is_faded ? dice.between(0, printed ? 80 : 35) : 0;
  const float white = is_faded ? dice.between(printed ? 170 : 190, 255) : 255;
  const float noise = dice.chance(0.2F) ? dice.between(0, 22) : 0;
  GreyImage image(Canvas::kSide, Canvas::kSide);
  for (std::size_t at = 0; at < image.pixels.size(); ++at) {
    const float grey = std::lerp(black, white, std::clamp(canvas.greys[at] / 255, 0.0F, 1.0F));
    const float grain = noise > 0 ? dice.about(noise) : 0;
    image.pixels[at] = std::uint8_t(std::clamp(grey + grain, 0.0F, 255.0F));
  }
  if (dice.chance(0.5F)) image = resized(image, int(dice.between(least_side, 48)));
  if (dice.chance(0.3F)) image = through_jpeg(image, int(dice.between(25, 90)));
  return resized(image, vision::kPatchSide);
}

}  // namespace rookery::lab
