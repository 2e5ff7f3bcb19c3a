#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

/// The libraries that unpack pixels. A relay takes pictures from strangers, so it uses the system's
/// libpng, libjpeg and libwebp, which get security updates. In WASM the sandbox holds stb_image.
namespace rookery::vision {

enum class Codec : std::uint8_t { Png, Jpeg, WebP };

struct PictureSize {
  std::uint64_t width = 0;
  std::uint64_t height = 0;
};

[[nodiscard]] bool has_codec(Codec codec);

/// From the header of a JPEG or a WebP. Zero if that is damaged.
[[nodiscard]] PictureSize size_in_header(Codec codec, std::string_view file);

/// Gives `rgba` four bytes for each pixel of `size`. False if the file is damaged.
[[nodiscard]] bool unpack_pixels(Codec codec, std::string_view file, PictureSize size,
                                 std::vector<std::uint8_t>& rgba);

}  // namespace rookery::vision
