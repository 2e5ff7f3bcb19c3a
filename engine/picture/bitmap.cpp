#include "picture/bitmap.hpp"

#include <cstdlib>
#include <memory>
#include <new>

#include <zlib.h>

namespace {

// zlib is several times as fast as stb's own compressor.
unsigned char* compress_with_zlib(unsigned char* data, int size, int* packed_size, int /*level*/) {
  constexpr int kLevel = 3;
  uLongf room = compressBound(uLong(size));
  auto* packed = static_cast<unsigned char*>(std::malloc(room));
  if (packed != nullptr) compress2(packed, &room, data, uLong(size), kLevel);
  *packed_size = int(room);
  return packed;
}

}  // namespace

#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_PNG
#define STBI_NO_STDIO
#include <stb/stb_image.h>
#define STB_IMAGE_RESIZE_IMPLEMENTATION
#include <stb/stb_image_resize.h>
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_WRITE_NO_STDIO
#define STBIW_ZLIB_COMPRESS compress_with_zlib
#include <stb/stb_image_write.h>

namespace rookery {

Bitmap Bitmap::from_png(std::string_view png, int size) {
  int width = 0;
  int height = 0;
  const std::unique_ptr<stbi_uc, void (*)(void*)> decoded(
      stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(png.data()), int(png.size()), &width,
                            &height, nullptr, STBI_rgb_alpha),
      stbi_image_free);
  if (!decoded) throw std::bad_alloc();
  Bitmap bitmap(size, STBI_rgb_alpha);
  stbir_resize_uint8_generic(decoded.get(), width, height, 0, bitmap.pixels.data(), size, size, 0,
                             bitmap.channels, /*alpha_channel=*/3, 0, STBIR_EDGE_CLAMP,
                             STBIR_FILTER_DEFAULT, STBIR_COLORSPACE_LINEAR, nullptr);
  return bitmap;
}

std::string Bitmap::to_png() const {
  // Flat colours pack best as they are, and trying each filter on each row is slow.
  [[maybe_unused]] static const int kNoFilter = stbi_write_force_png_filter = 0;
  std::string png;
  const auto append = [](void* to, void* bytes, int count) {
    static_cast<std::string*>(to)->append(static_cast<const char*>(bytes), std::size_t(count));
  };
  if (stbi_write_png_to_func(append, &png, size, size, channels, pixels.data(), 0) == 0)
    throw std::bad_alloc();
  return png;
}

}  // namespace rookery
