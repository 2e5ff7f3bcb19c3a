#include <cstdlib>
#include <memory>

#include "vision/codecs.hpp"

namespace {

// A small PNG can hold a stream that unpacks to gigabytes, whatever size its header gives.
thread_local std::size_t most_decoder_bytes = 0;

void* reallocate_within_limit(void* block, std::size_t bytes) {
  return bytes > most_decoder_bytes ? nullptr : std::realloc(block, bytes);
}

}  // namespace

#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_NO_SIMD  // The same pixels everywhere.
#define STBI_MALLOC(bytes) reallocate_within_limit(nullptr, bytes)
#define STBI_REALLOC(block, bytes) reallocate_within_limit(block, bytes)
#define STBI_FREE(block) std::free(block)
#include <stb/stb_image.h>

namespace rookery::vision {

bool has_codec(Codec codec) {
  return codec != Codec::WebP;
}

PictureSize size_in_header(Codec /*codec*/, std::string_view file) {
  int width = 0;
  int height = 0;
  most_decoder_bytes = 2 * file.size() + (1 << 20);
  stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(file.data()), int(file.size()), &width,
                        &height, nullptr);
  return {std::uint64_t(width), std::uint64_t(height)};
}

bool unpack_pixels(Codec /*codec*/, std::string_view file, PictureSize size,
                   std::vector<std::uint8_t>& rgba) {
  // Four channels of two bytes, in a buffer that grows by doubling.
  most_decoder_bytes =
      2 * file.size() + (1 << 20) + std::size_t(16 * (size.width + 1) * size.height);
  int width = 0;
  int height = 0;
  const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
      stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(file.data()), int(file.size()), &width,
                            &height, nullptr, STBI_rgb_alpha),
      stbi_image_free);
  if (!pixels || std::uint64_t(width) != size.width || std::uint64_t(height) != size.height)
    return false;
  rgba.assign(pixels.get(), pixels.get() + STBI_rgb_alpha * size.width * size.height);
  return true;
}

}  // namespace rookery::vision
