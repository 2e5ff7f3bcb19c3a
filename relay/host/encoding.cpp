#include "host/encoding.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <functional>
#include <set>

#include <boost/locale/utf.hpp>
#include <fmt/format.h>
#include <iconv.h>

#include "base/text.hpp"
#include "system/encoding_detector.hpp"

namespace rookery {
namespace {

constexpr std::size_t kLongestHeldLine = std::size_t{1} << 20;

bool is_utf8(std::string_view bytes) {
  namespace utf = boost::locale::utf;
  const char* end = bytes.data() + bytes.size();
  for (const char* at = bytes.data(); at != end;) {
    if ((*at & 0x80) == 0) {
      ++at;
    } else if (!utf::is_valid_codepoint(utf::utf_traits<char>::decode(at, end))) {
      return false;
    }
  }
  return true;
}

/// Empty unless it is UTF-16 or UTF-32. A detector needs a byte-order mark for those.
std::string wide_encoding_of(std::string_view bytes) {
  if (std::string name = detect_encoding(bytes.substr(0, 4));
      name.starts_with("UTF-") && name != "UTF-8")
    return name;
  std::string zeros(bytes.substr(0, 4));
  for (char& byte : zeros) byte = byte == '\0' ? '0' : 'x';
  const auto index = index_among(zeros, "x0x0 0x0x x000 000x");
  return index ? std::array{"UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"}[*index] : "";
}

/// On a few names a detector finds the script, but confuses the Latin encodings. So PGN's standard
/// Latin-1 is assumed unless there is good evidence for another.
std::string narrow_encoding_of(std::string_view bytes) {
  constexpr std::size_t kLeastLetters = 3;
  std::set<char> letters;
  std::copy_if(bytes.begin(), bytes.end(), std::inserter(letters, letters.end()),
               std::not_fn(is_ascii));
  std::string name =
      letters.size() < kLeastLetters ? "" : detect_encoding(bytes.substr(0, kLongestHeldLine));
  if (index_among(name, "ISO-8859-2 ISO-8859-16")) return "WINDOWS-1250";
  const bool is_other_latin =
      index_among(name,
                  "ISO-8859-1 ISO-8859-3 ISO-8859-4 ISO-8859-10 ISO-8859-13 ISO-8859-15 IBM852 "
                  "MAC-CENTRALEUROPE WINDOWS-1257 WINDOWS-1258 VISCII UTF-8 ASCII")
          .has_value();
  return name.empty() || is_other_latin ? "WINDOWS-1252" : name;
}

}  // namespace

Result<std::string> Utf8Converter::convert(std::string_view bytes, bool is_last) {
  pending_ += bytes;
  if (!has_begun_) {
    if (pending_.size() < 4 && !is_last) return "";
    has_begun_ = true;
    if (encoding_.empty()) encoding_ = wide_encoding_of(pending_);
    converts_by_line_ = encoding_.empty();
  }
  Result<std::string> text = converts_by_line_ ? convert_lines(is_last) : "";
  if (!converts_by_line_) {
    const auto used = recode(pending_, is_last, *text);
    if (!used) return fail(used.error());
    pending_.erase(0, *used);
  }
  if (text && !text->empty() && !std::exchange(has_output_, true) && text->starts_with("\ufeff"))
    text->erase(0, 3);
  return text;
}

// Valid UTF-8 lines are kept: a detector often mistakes them for Latin-1, and files are often
// joined from several sources. Detection waits for the first line that is not UTF-8.
Result<std::string> Utf8Converter::convert_lines(bool is_last) {
  std::size_t end = is_last ? pending_.size() : pending_.find_last_of("\r\n") + 1;
  if (end == 0 && pending_.size() > kLongestHeldLine) {
    const auto last_ascii = std::find_if(pending_.rbegin(), pending_.rend(), is_ascii);
    end = last_ascii == pending_.rend() ? pending_.size() : pending_.rend() - last_ascii;
  }
  std::string whole = pending_.substr(0, end);
  pending_.erase(0, end);
  if (is_utf8(whole)) return whole;
  const std::vector<std::string_view> lines = split(whole, '\n');
  if (encoding_.empty()) {
    std::string sample;
    for (const std::string_view line : lines) sample += is_utf8(line) ? "" : line;
    encoding_ = narrow_encoding_of(sample);
  }
  std::string text;
  for (const std::string_view line : lines) {
    if (is_utf8(line)) {
      text += line;
    } else if (const auto used = recode(line, true, text); !used) {
      return fail(used.error());
    }
    text += '\n';
  }
  text.pop_back();
  return text;
}

Result<std::size_t> Utf8Converter::recode(std::string_view bytes, bool is_whole, std::string& out) {
  if (!iconv_) {
    iconv_t opened = iconv_open("UTF-8", encoding_.c_str());
    if (reinterpret_cast<std::intptr_t>(opened) == -1) {
      return bad_request(fmt::format(
          "There is no encoding \"{}\". Name one such as utf-8, windows-1250 or koi8-r.",
          excerpt(encoding_)));
    }
    iconv_.reset(opened, iconv_close);
  }
  char* from = const_cast<char*>(bytes.data());
  std::size_t left = bytes.size();
  std::array<char, 4096> buffer{};
  while (left > 0) {
    char* to = buffer.data();
    std::size_t room = buffer.size();
    errno = 0;
    iconv(static_cast<iconv_t>(iconv_.get()), &from, &left, &to, &room);
    const int problem = errno;
    out.append(buffer.data(), to);
    if (problem == EINVAL && !is_whole) break;
    if (left == 0 || problem == E2BIG) continue;
    out += "\ufffd";
    const std::size_t unit = to_lower(encoding_).starts_with("utf-16") ? 2 : 1;
    from += std::min(unit, left);
    left -= std::min(unit, left);
  }
  return bytes.size() - left;
}

std::string to_utf8(std::string_view bytes) {
  std::string text;
  LineEnds().append(Utf8Converter().convert(bytes, true).value_or(std::string(bytes)), text);
  return text;
}

}  // namespace rookery
