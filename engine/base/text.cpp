#include "base/text.hpp"

#include <algorithm>
#include <array>

namespace rookery {
namespace {

constexpr bool is_continuation_byte(char c) {
  return (static_cast<unsigned char>(c) & 0xc0) == 0x80;
}

/// Whether `text` starts with a character in [first, last]. UTF-8 sorts as code points do.
bool starts_within(std::string_view text, std::string_view first, std::string_view last) {
  const std::string_view head = text.substr(0, first.size());
  return head >= first && head <= last;
}

std::size_t dash_length(std::string_view text) {
  return starts_within(text, "\u2010", "\u2015") || text.starts_with("\u2212") ? 3 : 0;
}

/// The length of the space, control character, line separator or change of writing direction that
/// starts `text`, or 0.
std::size_t blank_length(std::string_view text) {
  if (is_ascii(text[0])) return text[0] <= ' ' || text[0] == '\x7f' ? 1 : 0;
  if (starts_within(text, "\u0080", "\u009f")) return 2;
  return starts_within(text, "\u2028", "\xe2\x80\xae") ? 3 : 0;
}

}  // namespace

std::string to_lower(std::string_view text) {
  std::string lowered(text);
  for (char& c : lowered) c = to_lower(c);
  return lowered;
}

bool equals_ignoring_case(std::string_view a, std::string_view b) {
  return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                    [](char x, char y) { return to_lower(x) == to_lower(y); });
}

std::string capitalized(std::string_view text) {
  std::string result(text);
  if (!result.empty()) result[0] = to_upper(result[0]);
  return result;
}

std::string_view trim(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t start = 0; start <= text.size(); start += parts.back().size() + 1) {
    parts.push_back(text.substr(start, text.find(separator, start) - start));
  }
  return parts;
}

std::vector<std::string_view> split_words(std::string_view text) {
  std::vector<std::string_view> words;
  for (text = trim(text); !text.empty(); text = trim(text.substr(words.back().size()))) {
    const auto length = std::find_if(text.begin(), text.end(), is_space) - text.begin();
    words.push_back(text.substr(0, std::size_t(length)));
  }
  return words;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
  std::string joined;
  for (const std::string& part : parts) {
    if (&part != parts.data()) joined += separator;
    joined += part;
  }
  return joined;
}

std::size_t character_count(std::string_view text) {
  return text.size() - std::size_t(std::count_if(text.begin(), text.end(), is_continuation_byte));
}

std::string first_characters(std::string_view text, std::size_t count) {
  const auto* end = std::find_if(text.data(), text.data() + text.size(),
                                 [&](char c) { return !is_continuation_byte(c) && count-- == 0; });
  return {text.data(), end};
}

std::string excerpt(std::string_view text) {
  constexpr std::size_t kMaxBytes = 48;
  if (text.size() <= kMaxBytes) return on_one_line(text);
  std::size_t end = kMaxBytes;
  while (end > 0 && is_continuation_byte(text[end])) --end;
  return on_one_line(text.substr(0, end)) + "…";
}

std::string on_one_line(std::string_view text) {
  std::string line;
  while (!text.empty()) {
    const std::size_t blank = blank_length(text);
    if (blank == 0) {
      line += text[0];
    } else if (!line.empty() && line.back() != ' ') {
      line += ' ';
    }
    text.remove_prefix(std::max<std::size_t>(blank, 1));
  }
  return std::string(trim(line));
}

std::string without_controls(std::string text) {
  for (std::size_t at = 0; at < text.size(); ++at) {
    const auto byte = static_cast<unsigned char>(text[at]);
    if (byte == 0x7f || (byte < ' ' && byte != '\n' && byte != '\t')) text[at] = ' ';
    if (byte == 0xc2 && blank_length(std::string_view(text).substr(at)) > 0)
      text[at] = text[at + 1] = ' ';
  }
  return text;
}

std::string_view trim_any_space(std::string_view text) {
  for (text = trim(text); unusual_space_length(text) > 0;)
    text = trim(text.substr(unusual_space_length(text)));
  for (const std::size_t length : {2, 3}) {
    while (text.size() > length &&
           unusual_space_length(text.substr(text.size() - length)) == length)
      text = trim(text.substr(0, text.size() - length));
  }
  return text;
}

std::string replace_all(std::string_view text, std::string_view old_part,
                        std::string_view new_part) {
  std::string replaced;
  for (std::size_t at = 0; (at = text.find(old_part)) != std::string_view::npos;) {
    replaced.append(text.substr(0, at)).append(new_part);
    text.remove_prefix(at + old_part.size());
  }
  return replaced.append(text);
}

std::optional<std::size_t> index_among(std::string_view word, std::string_view words) {
  for (std::size_t index = 0; !words.empty(); ++index) {
    const std::string_view next = words.substr(0, words.find(' '));
    if (next == word) return index;
    words.remove_prefix(std::min(next.size() + 1, words.size()));
  }
  return std::nullopt;
}

void LineEnds::append(std::string_view text, std::string& out) {
  while (!text.empty()) {
    if (after_carriage_return_ && text[0] == '\n') text.remove_prefix(1);
    const std::size_t end = text.find('\r');
    out += text.substr(0, end);
    after_carriage_return_ = end != std::string_view::npos;
    if (!after_carriage_return_) return;
    out += '\n';
    text.remove_prefix(end + 1);
  }
}

std::size_t unusual_space_length(std::string_view text) {
  if (text.empty() || is_ascii(text[0])) return 0;
  constexpr std::array<std::string_view, 10> kSpaces = {"\u0085", "\u00a0", "\u00ad", "\u2028",
                                                        "\u2029", "\u202f", "\u205f", "\u2060",
                                                        "\u3000", "\ufeff"};
  for (const std::string_view space : kSpaces) {
    if (text.starts_with(space)) return space.size();
  }
  return starts_within(text, "\u2000", "\u200f") ? 3 : 0;
}

std::string with_plain_punctuation(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const std::size_t space = unusual_space_length(text);
    const std::size_t dash = dash_length(text);
    plain += space > 0 ? ' ' : dash > 0 ? '-' : text[0];
    text.remove_prefix(std::max({space, dash, std::size_t{1}}));
  }
  return plain;
}

}  // namespace rookery
