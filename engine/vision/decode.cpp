#include "vision/decode.hpp"

#include <array>
#include <cstdlib>
#include <memory>

#include <fmt/core.h>

#include "base/limits.hpp"
#include "vision/exif.hpp"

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
namespace {

struct Format {
  std::size_t offset;
  std::string_view mark;
  std::string_view name;
};

constexpr std::array<Format, 11> kFormats{{
    {0, "\x89PNG", "PNG"},
    {0, "\xff\xd8\xff", "JPEG"},
    {8, "WEBP", "WebP"},
    {4, "ftypavif", "AVIF"},
    {4, "ftyp", "HEIC or video"},
    {0, "GIF8", "GIF"},
    {0, "BM", "BMP"},
    {0, "II*", "TIFF"},
    {0, std::string_view("MM\0*", 4), "TIFF"},
    {0, "%PDF", "PDF"},
    {0, "<", "SVG or HTML"},
}};

std::string_view format_of(std::string_view file) {
  for (const Format& format : kFormats)
    if (file.substr(std::min(format.offset, file.size())).starts_with(format.mark))
      return format.name;
  return {};
}

/// Each scan of a JPEG costs a pass over all its pixels, however few bytes it has.
bool has_too_many_scans(std::string_view jpeg) {
  // Metadata holds the mark by chance, once in 65,536 bytes.
  std::size_t scans_left = 64 + jpeg.size() / 50'000;
  for (std::size_t at = 0; (at = jpeg.find("\xff\xda", at + 1)) != std::string_view::npos;)
    if (--scans_left == 0) return true;
  return false;
}

/// stb gives up on a PNG's header when its size is absurd, and we want to name the size.
std::array<std::uint64_t, 2> png_size(std::string_view png) {
  constexpr std::size_t kWidthOffset = 16;
  std::array<std::uint64_t, 2> size{};
  if (png.size() >= kWidthOffset + 8 && png.substr(kWidthOffset - 4, 4) == "IHDR")
    for (std::size_t byte = 0; byte < 8; ++byte)
      size[byte / 4] = size[byte / 4] << 8 | std::uint8_t(png[kWidthOffset + byte]);
  return size;
}

GreyImage greyed(const stbi_uc* rgba, int width, int height) {
  GreyImage image(width, height);
  for (std::uint8_t& grey : image.pixels) {
    grey = std::uint8_t(255 - (255 - grey_of(rgba[0], rgba[1], rgba[2])) * rgba[3] / 255);
    rgba += STBI_rgb_alpha;
  }
  return image;
}

}  // namespace

Result<GreyImage> decode(std::string_view file) {
  const std::string_view format = format_of(file);
  if (file.empty()) return fail("bad_image", "The picture is empty.");
  if (format.empty()) return fail("bad_image", "That is not a PNG or JPEG picture.");
  const bool is_jpeg = format == "JPEG";
  if (!is_jpeg && format != "PNG")
    return fail("bad_image", fmt::format("That is {}. Save it as PNG or JPEG.", format));
  const auto damaged = [format] {
    return fail("bad_image", fmt::format("The {} is damaged or cut short.", format));
  };

  const auto* bytes = reinterpret_cast<const stbi_uc*>(file.data());
  int width = 0;
  int height = 0;
  int channels = 0;
  most_decoder_bytes = 2 * file.size() + (1 << 20);
  if (is_jpeg) stbi_info_from_memory(bytes, int(file.size()), &width, &height, &channels);
  const auto [columns, rows] =
      is_jpeg ? std::array{std::uint64_t(width), std::uint64_t(height)} : png_size(file);
  if (columns * rows > limits::kPicturePixels)
    return fail("too_large",
                fmt::format("The picture is {} by {} pixels. The limit is {} megapixels.", columns,
                            rows, limits::kPicturePixels / 1'000'000));
  if (is_jpeg && has_too_many_scans(file)) return damaged();

  // Four channels of two bytes, in a buffer that grows by doubling.
  most_decoder_bytes += std::size_t(16 * (columns + 1) * rows);
  const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
      stbi_load_from_memory(bytes, int(file.size()), &width, &height, &channels, STBI_rgb_alpha),
      stbi_image_free);
  if (!pixels) return damaged();
  GreyImage image = greyed(pixels.get(), width, height);
  return is_jpeg ? turned_upright(std::move(image), file) : std::move(image);
}

}  // namespace rookery::vision
