#include "vision/base64.hpp"

#include <array>

#include <fmt/format.h>

#include "base/limits.hpp"
#include "base/text.hpp"

namespace rookery::vision {
namespace {

constexpr std::int8_t kForeign = -1;
constexpr std::int8_t kSkipped = -2;
constexpr auto kSextets = [] {
  constexpr std::string_view kAlphabet =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::array<std::int8_t, 256> sextets{};
  sextets.fill(kForeign);
  for (const char letter : kAlphabet)
    sextets[std::uint8_t(letter)] = std::int8_t(kAlphabet.find(letter));
  for (const char filler : std::string_view("= \t\r\n")) sextets[std::uint8_t(filler)] = kSkipped;
  sextets['-'] = sextets['+'];
  sextets['_'] = sextets['/'];
  return sextets;
}();

}  // namespace

Result<std::string> from_base64(std::string_view text) {
  text = trim(text);
  if (text.starts_with("data:")) text.remove_prefix(text.find(',') + 1);
  std::string bytes;
  bytes.reserve(std::min(text.size(), limits::kDocumentBytes));
  unsigned bits = 0;
  int bit_count = 0;
  for (const char letter : text) {
    const std::int8_t sextet = kSextets[std::uint8_t(letter)];
    if (sextet == kSkipped) continue;
    if (sextet == kForeign)
      return fail("bad_image",
                  "image is not base64. Send the file's content, not its name or address.");
    bits = bits << 6 | unsigned(sextet);
    bit_count += 6;
    if (bit_count < 8) continue;
    if (bytes.size() == limits::kDocumentBytes)
      return fail("too_large", fmt::format("A picture has at most {} MiB.", bytes.size() >> 20));
    bit_count -= 8;
    bytes += char(bits >> bit_count);
  }
  return bytes;
}

}  // namespace rookery::vision
