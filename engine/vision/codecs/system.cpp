// libpng and libjpeg leave a failed call by longjmp, so the functions that call setjmp hold nothing
// that needs a destructor.

#include <csetjmp>
#include <cstdio>
#include <cstring>

#include <jpeglib.h>
#include <png.h>
#include <webp/decode.h>
// It needs jpeglib.h first.
#include <jerror.h>

#include "vision/codecs.hpp"

namespace rookery::vision {
namespace {

constexpr std::size_t kChannels = 4;

const std::uint8_t* bytes_of(std::string_view file) {
  return reinterpret_cast<const std::uint8_t*>(file.data());
}

class PngDecoder {
 public:
  explicit PngDecoder(std::string_view file) : rest_(file), allowance_(file.size()) {}
  PngDecoder(const PngDecoder&) = delete;
  PngDecoder& operator=(const PngDecoder&) = delete;
  ~PngDecoder() { png_destroy_read_struct(&png_, &info_, nullptr); }

  bool unpack(PictureSize size, std::uint8_t* rgba) {
    if (info_ == nullptr) return false;
    if (setjmp(png_jmpbuf(png_)) != 0) return false;
    png_set_read_fn(png_, this, read);
    // Text and colour profiles may unpack to gigabytes, and we have no use for them.
    png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
    png_read_info(png_, info_);
    png_set_expand(png_);
    png_set_strip_16(png_);
    png_set_gray_to_rgb(png_);
    png_set_add_alpha(png_, 0xff, PNG_FILLER_AFTER);
    const int passes = png_set_interlace_handling(png_);
    png_read_update_info(png_, info_);
    const std::size_t row_bytes = kChannels * size.width;
    if (png_get_rowbytes(png_, info_) != row_bytes) return false;
    for (std::size_t row = 0; row < passes * size.height; ++row) {
      // With its last row libpng unpacks whatever else the stream holds, which may be gigabytes.
      allowance_ = 4 * row_bytes + (std::size_t{1} << 17);
      png_read_row(png_, rgba + row % size.height * row_bytes, nullptr);
    }
    return true;
  }

 private:
  static void read(png_structp png, png_bytep bytes, std::size_t count) {
    auto& self = *static_cast<PngDecoder*>(png_get_io_ptr(png));
    if (count > self.rest_.size() || count > self.allowance_) png_longjmp(png, 1);
    std::memcpy(bytes, self.rest_.data(), count);
    self.rest_.remove_prefix(count);
    self.allowance_ -= count;
  }

  std::string_view rest_;
  std::size_t allowance_;
  png_structp png_ = png_create_read_struct(
      PNG_LIBPNG_VER_STRING, nullptr,
      [](png_structp png, png_const_charp /*error*/) { png_longjmp(png, 1); },
      [](png_structp /*png*/, png_const_charp /*warning*/) {});
  png_infop info_ = png_create_info_struct(png_);
};

class JpegDecoder {
 public:
  explicit JpegDecoder(std::string_view file) : file_(file) {
    jpeg_.err = jpeg_std_error(&errors_);
    jpeg_.client_data = this;
    errors_.error_exit = give_up;
    errors_.emit_message = [](j_common_ptr jpeg, int /*level*/) {
      if (jpeg->err->msg_code == JWRN_JPEG_EOF) give_up(jpeg);
    };
  }
  JpegDecoder(const JpegDecoder&) = delete;
  JpegDecoder& operator=(const JpegDecoder&) = delete;
  ~JpegDecoder() { jpeg_destroy_decompress(&jpeg_); }

  PictureSize read_header() {
    if (setjmp(failure_) != 0) return {};
    jpeg_create_decompress(&jpeg_);
    jpeg_mem_src(&jpeg_, bytes_of(file_), file_.size());
    jpeg_read_header(&jpeg_, TRUE);
    return {jpeg_.image_width, jpeg_.image_height};
  }

  bool unpack(std::uint8_t* rgba) {
    if (read_header().width == 0) return false;
    if (setjmp(failure_) != 0) return false;
    const bool is_print = jpeg_.num_components == kChannels;
    jpeg_.out_color_space = is_print ? JCS_CMYK : JCS_EXT_RGBA;
    jpeg_start_decompress(&jpeg_);
    const std::size_t row_bytes = kChannels * jpeg_.output_width;
    while (jpeg_.output_scanline < jpeg_.output_height) {
      std::uint8_t* row = rgba + jpeg_.output_scanline * row_bytes;
      jpeg_read_scanlines(&jpeg_, &row, 1);
      if (is_print) mix_inks(row, row + row_bytes);
    }
    return true;
  }

 private:
  static void give_up(j_common_ptr jpeg) {
    std::longjmp(static_cast<JpegDecoder*>(jpeg->client_data)->failure_, 1);
  }

  /// Adobe's programs, which write such files, store 255 for no ink.
  static void mix_inks(std::uint8_t* pixel, const std::uint8_t* end) {
    for (; pixel != end; pixel += kChannels) {
      for (int ink = 0; ink < 3; ++ink) pixel[ink] = std::uint8_t(pixel[ink] * pixel[3] / 255);
      pixel[3] = 255;
    }
  }

  std::string_view file_;
  jpeg_decompress_struct jpeg_{};
  jpeg_error_mgr errors_{};
  std::jmp_buf failure_{};
};

}  // namespace

bool has_codec(Codec /*codec*/) {
  return true;
}

PictureSize size_in_header(Codec codec, std::string_view file) {
  if (codec == Codec::Jpeg) return JpegDecoder(file).read_header();
  int width = 0;
  int height = 0;
  if (WebPGetInfo(bytes_of(file), file.size(), &width, &height) == 0) return {};
  return {std::uint64_t(width), std::uint64_t(height)};
}

bool unpack_pixels(Codec codec, std::string_view file, PictureSize size,
                   std::vector<std::uint8_t>& rgba) {
  rgba.resize(kChannels * size.width * size.height);
  if (codec == Codec::Png) return PngDecoder(file).unpack(size, rgba.data());
  if (codec == Codec::Jpeg) return JpegDecoder(file).unpack(rgba.data());
  return WebPDecodeRGBAInto(bytes_of(file), file.size(), rgba.data(), rgba.size(),
                            int(kChannels * size.width)) != nullptr;
}

}  // namespace rookery::vision
