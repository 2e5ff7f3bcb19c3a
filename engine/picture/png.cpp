#include <map>

#include "picture/art.hpp"
#include "picture/bitmap.hpp"
#include "picture/drawing.hpp"
#include "picture/layout.hpp"

namespace rookery {
namespace {

/// Scaling costs more than all the rest, and nearly every picture has the same size.
const Bitmap& sprite(std::string_view png, int size) {
  thread_local std::map<const char*, Bitmap> scaled;
  const auto known = scaled.find(png.data());
  if (known != scaled.end() && known->second.size == size) return known->second;
  return scaled.insert_or_assign(png.data(), Bitmap::from_png(png, size)).first->second;
}

void fill(Bitmap& canvas, int left, int top, int size, Rgb color) {
  for (int y = top; y < top + size; ++y) {
    std::uint8_t* channel = &canvas.pixels[canvas.offset(left, y)];
    for (int x = 0; x < size; ++x) {
      for (const int shift : {16, 8, 0}) *channel++ = std::uint8_t(color >> shift);
    }
  }
}

void paste(Bitmap& canvas, int left, int top, const Bitmap& sprite) {
  for (int y = 0; y < sprite.size; ++y) {
    for (int x = 0; x < sprite.size; ++x) {
      const std::uint8_t* over = &sprite.pixels[sprite.offset(x, y)];
      std::uint8_t* under = &canvas.pixels[canvas.offset(left + x, top + y)];
      const int alpha = over[3];
      for (int channel = 0; channel < 3; ++channel)
        under[channel] =
            std::uint8_t((over[channel] * alpha + under[channel] * (255 - alpha)) / 255);
    }
  }
}

}  // namespace

std::string draw_png(const Scene& scene, int size) {
  const Layout layout = Layout::of(scene, size);
  Bitmap canvas(size, 3);
  fill(canvas, 0, 0, size, Layout::kFrame);
  for (const auto& [x, y, color, piece] : layout.tiles) {
    fill(canvas, x, y, layout.square, color);
    if (piece != 0) paste(canvas, x, y, sprite(art::piece_png(piece), layout.square));
  }
  for (const auto& [x, y, text] : layout.labels)
    paste(canvas, x, y, sprite(art::label_png(text), layout.margin));
  return canvas.to_png();
}

}  // namespace rookery
