#include "base/text_decoder.hpp"

#include <algorithm>
#include <array>

namespace rookery {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t kBytesToDetect = 64;
constexpr char32_t kReplacement = 0xfffd;
constexpr char32_t kByteOrderMark = 0xfeff;

constexpr bool is_surrogate(char32_t unit) {
  return unit >= 0xd800 && unit <= 0xdfff;
}
constexpr bool is_character(char32_t code) {
  return code <= 0x10ffff && !is_surrogate(code);
}

char32_t from_windows_1252(std::uint8_t byte) {
  // The one row in which it differs from Latin-1.
  constexpr std::u16string_view kRow = u"€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ";
  static_assert(kRow.size() == 32);
  return byte >= 0x80 && byte < 0xa0 ? kRow[byte - 0x80] : byte;
}

constexpr std::size_t utf8_length(std::uint8_t lead) {
  if (lead >= 0xf0) return 4;
  if (lead >= 0xe0) return 3;
  return lead >= 0xc0 ? 2 : 1;
}

std::optional<char32_t> read_utf8_sequence(std::string_view bytes) {
  constexpr std::array<char32_t, 5> kLeast = {0, 0, 0x80, 0x800, 0x10000};
  const auto lead = std::uint8_t(bytes[0]);
  const std::size_t length = utf8_length(lead);
  if (length == 1 || lead > 0xf4 || bytes.size() < length) return std::nullopt;
  char32_t code = lead & (0x7f >> length);
  for (const char byte : bytes.substr(1, length - 1)) {
    if ((byte & 0xc0) != 0x80) return std::nullopt;
    code = code << 6 | char32_t(byte & 0x3f);
  }
  if (code < kLeast[length] || !is_character(code)) return std::nullopt;
  return code;
}

void append_utf8(char32_t code, std::string& out) {
  constexpr std::array<char32_t, 4> kLeads = {0, 0xc0, 0xe0, 0xf0};
  const int tail = int(code >= 0x80) + int(code >= 0x800) + int(code >= 0x10000);
  out += char(kLeads[tail] | code >> (6 * tail));
  for (int shift = 6 * (tail - 1); shift >= 0; shift -= 6)
    out += char(0x80 | (code >> shift & 0x3f));
}

}  // namespace

void TextDecoder::decode(std::string_view bytes, std::string& out) {
  pending_ += bytes;
  // One short line is evidence enough, and whoever typed it is waiting for an answer.
  const bool has_line = pending_.size() >= 2 && pending_.back() == '\n';
  if (encoding_ || has_line || pending_.size() >= kBytesToDetect) drain(false, out);
}

void TextDecoder::finish(std::string& out) {
  drain(true, out);
}

std::string TextDecoder::decode_all(std::string_view bytes) {
  TextDecoder decoder;
  std::string text;
  decoder.decode(bytes, text);
  decoder.finish(text);
  return text;
}

TextDecoder::Encoding TextDecoder::detect(std::string_view head) {
  if (head.starts_with("\xff\xfe\0\0"sv)) return {4, false};
  if (head.starts_with("\0\0\xfe\xff"sv)) return {4, true};
  if (head.starts_with("\xff\xfe")) return {2, false};
  if (head.starts_with("\xfe\xff")) return {2, true};
  // With no mark, wide text shows by the zero bytes that pad its ASCII characters.
  std::array<std::size_t, 2> zeros{};
  for (std::size_t at = 0; at < head.size(); ++at) zeros[at % 2] += head[at] == '\0' ? 1 : 0;
  const std::size_t many = head.size() / 8;
  if (std::max(zeros[0], zeros[1]) <= many) return {1, false};
  return {std::min(zeros[0], zeros[1]) > many ? 4U : 2U, zeros[0] > zeros[1]};
}

void TextDecoder::drain(bool at_end, std::string& out) {
  if (!encoding_) encoding_ = detect(std::string_view(pending_).substr(0, kBytesToDetect));
  pending_.erase(0, encoding_->unit_bytes == 1 ? decode_narrow(pending_, at_end, out)
                                               : decode_wide(pending_, at_end, out));
}

std::size_t TextDecoder::decode_narrow(std::string_view bytes, bool at_end, std::string& out) {
  const auto is_plain = [](char c) { return std::uint8_t(c) >= ' ' && std::uint8_t(c) < 0x80; };
  std::size_t at = 0;
  while (at < bytes.size()) {
    const std::string_view rest = bytes.substr(at);
    const auto lead = std::uint8_t(rest[0]);
    const auto plain =
        std::size_t(std::find_if_not(rest.begin(), rest.end(), is_plain) - rest.begin());
    if (plain > 0) {
      out += rest.substr(0, plain);
      after_carriage_return_ = at_start_ = false;
      at += plain;
    } else if (!at_end && rest.size() < utf8_length(lead)) {
      break;
    } else {
      const std::optional<char32_t> code = read_utf8_sequence(rest);
      put(code.value_or(from_windows_1252(lead)), out);
      at += code ? utf8_length(lead) : 1;
    }
  }
  return at;
}

std::size_t TextDecoder::decode_wide(std::string_view bytes, bool at_end, std::string& out) {
  const std::size_t width = encoding_->unit_bytes;
  const auto unit_at = [&](std::size_t at) {
    char32_t unit = 0;
    for (std::size_t i = 0; i < width; ++i) {
      unit = unit << 8 | std::uint8_t(bytes[at + (encoding_->big_endian ? i : width - 1 - i)]);
    }
    return unit;
  };
  std::size_t at = 0;
  for (; at + width <= bytes.size(); at += width) {
    char32_t code = unit_at(at);
    if (width == 2 && (code & 0xfc00) == 0xd800) {
      const bool has_next = at + 2 * width <= bytes.size();
      if (!has_next && !at_end) break;
      if (has_next && (unit_at(at + width) & 0xfc00) == 0xdc00) {
        at += width;
        code = 0x10000 + ((code & 0x3ff) << 10 | (unit_at(at) & 0x3ff));
      }
    }
    put(is_character(code) ? code : kReplacement, out);
  }
  return at;
}

void TextDecoder::put(char32_t code_point, std::string& out) {
  const bool ends_line = code_point == '\r' || code_point == '\n';
  const bool skip =
      (code_point == '\n' && after_carriage_return_) || (code_point == kByteOrderMark && at_start_);
  if (!skip) append_utf8(ends_line ? U'\n' : code_point, out);
  after_carriage_return_ = code_point == '\r';
  at_start_ = false;
}

}  // namespace rookery
