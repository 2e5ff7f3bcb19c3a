#include "vision/exif.hpp"

namespace rookery::vision {
namespace {

/// From 1, upright, to 8.
unsigned exif_orientation(std::string_view jpeg) {
  constexpr std::string_view kMark{"Exif\0\0", 6};
  constexpr std::size_t kHeaderBytes = 1 << 16;
  constexpr unsigned kOrientationTag = 0x112;
  constexpr std::size_t kEntryBytes = 12;
  const std::size_t mark = jpeg.substr(0, kHeaderBytes).find(kMark);
  if (mark == std::string_view::npos) return 1;
  const std::string_view tiff = jpeg.substr(mark + kMark.size(), kHeaderBytes);
  const auto number = [tiff](std::size_t at, std::size_t bytes) {
    unsigned value = 0;
    if (at > tiff.size() || bytes > tiff.size() - at) return value;
    for (std::size_t byte = 0; byte < bytes; ++byte)
      value = value << 8 | std::uint8_t(tiff[at + (tiff[0] == 'M' ? byte : bytes - 1 - byte)]);
    return value;
  };
  const std::size_t directory = number(4, 4);
  for (unsigned entry = 0; entry < number(directory, 2); ++entry) {
    const std::size_t at = directory + 2 + entry * kEntryBytes;
    if (number(at, 2) == kOrientationTag) return number(at + 8, 2);
  }
  return 1;
}

}  // namespace

GreyImage turned_upright(GreyImage image, std::string_view jpeg) {
  const unsigned code = exif_orientation(jpeg);
  if (code < 2 || code > 8) return image;
  const bool swaps_axes = code >= 5;
  const bool mirrors_x = code == 2 || code == 3 || code == 7 || code == 8;
  const bool mirrors_y = code == 3 || code == 4 || code == 6 || code == 7;
  GreyImage upright(swaps_axes ? image.height : image.width,
                    swaps_axes ? image.width : image.height);
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      const int across = mirrors_x ? image.width - 1 - x : x;
      const int down = mirrors_y ? image.height - 1 - y : y;
      (swaps_axes ? upright.at(down, across) : upright.at(across, down)) = image.at(x, y);
    }
  }
  return upright;
}

}  // namespace rookery::vision
