#include "vision/decode.hpp"

#include <array>

#include <fmt/format.h>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "vision/codecs.hpp"
#include "vision/exif.hpp"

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

/// A decoder gives up on a PNG's header when its size is absurd, and we want to name the size.
PictureSize png_size(std::string_view png) {
  constexpr std::size_t kWidthOffset = 16;
  std::array<std::uint64_t, 2> size{};
  if (png.size() >= kWidthOffset + 8 && png.substr(kWidthOffset - 4, 4) == "IHDR")
    for (std::size_t byte = 0; byte < 8; ++byte)
      size[byte / 4] = size[byte / 4] << 8 | std::uint8_t(png[kWidthOffset + byte]);
  return {size[0], size[1]};
}

GreyImage greyed(const std::uint8_t* rgba, int width, int height) {
  GreyImage image(width, height);
  for (std::uint8_t& grey : image.pixels) {
    grey = std::uint8_t(255 - (255 - grey_of(rgba[0], rgba[1], rgba[2])) * rgba[3] / 255);
    rgba += 4;
  }
  return image;
}

}  // namespace

Result<GreyImage> decode(std::string_view file) {
  const std::string_view format = format_of(file);
  if (file.empty()) return fail("bad_image", "The picture is empty.");
  const std::string_view known = has_codec(Codec::WebP) ? "PNG, JPEG or WebP" : "PNG or JPEG";
  if (format.empty()) return fail("bad_image", fmt::format("That is not a {} picture.", known));
  const auto index = index_among(format, "PNG JPEG WebP");
  const auto codec = Codec(index.value_or(0));
  if (!index || !has_codec(codec))
    return fail("bad_image", fmt::format("That is {}. Save it as {}.", format, known));

  const PictureSize size = codec == Codec::Png ? png_size(file) : size_in_header(codec, file);
  if (size.width * size.height > limits::kPicturePixels)
    return fail("too_large",
                fmt::format("The picture is {} by {} pixels. The limit is {} megapixels.",
                            size.width, size.height, limits::kPicturePixels / 1'000'000));
  const bool is_jpeg = codec == Codec::Jpeg;
  std::vector<std::uint8_t> rgba;
  if (size.width * size.height == 0 || (is_jpeg && has_too_many_scans(file)) ||
      !unpack_pixels(codec, file, size, rgba))
    return fail("bad_image", fmt::format("The {} is damaged or cut short.", format));
  GreyImage image = greyed(rgba.data(), int(size.width), int(size.height));
  return is_jpeg ? turned_upright(std::move(image), file) : std::move(image);
}

}  // namespace rookery::vision
