#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace rookery {

// ASCII only, so that no locale can change how chess notation reads.
constexpr bool is_digit(char c) {
  return c >= '0' && c <= '9';
}
constexpr bool is_upper(char c) {
  return c >= 'A' && c <= 'Z';
}
constexpr bool is_lower(char c) {
  return c >= 'a' && c <= 'z';
}
constexpr bool is_letter(char c) {
  return is_upper(c) || is_lower(c);
}
constexpr bool is_space(char c) {
  return c == ' ' || (c >= '\t' && c <= '\r');
}
constexpr bool is_ascii(char c) {
  return static_cast<unsigned char>(c) < 0x80;
}
constexpr char to_lower(char c) {
  return is_upper(c) ? char(c + ('a' - 'A')) : c;
}
constexpr char to_upper(char c) {
  return is_lower(c) ? char(c - ('a' - 'A')) : c;
}

[[nodiscard]] std::string to_lower(std::string_view text);
[[nodiscard]] bool equals_ignoring_case(std::string_view a, std::string_view b);
[[nodiscard]] std::string capitalized(std::string_view text);
[[nodiscard]] std::string_view trim(std::string_view text);
[[nodiscard]] std::vector<std::string_view> split(std::string_view text, char separator);
[[nodiscard]] std::vector<std::string_view> split_words(std::string_view text);
[[nodiscard]] std::string join(const std::vector<std::string>& parts, std::string_view separator);

/// Counts code points; `text` is UTF-8.
[[nodiscard]] std::size_t character_count(std::string_view text);

[[nodiscard]] std::string first_characters(std::string_view text, std::size_t count);

/// Outside text made fit for a message: short, and on one line.
[[nodiscard]] std::string excerpt(std::string_view text);

/// Turns every run of white space and control characters into one space.
[[nodiscard]] std::string on_one_line(std::string_view text);

/// Turns each character that could steer a terminal into a space. Line feeds and tabs stay.
[[nodiscard]] std::string without_controls(std::string text);

/// Also of unusual spaces.
[[nodiscard]] std::string_view trim_any_space(std::string_view text);

[[nodiscard]] std::string replace_all(std::string_view text, std::string_view old_part,
                                      std::string_view new_part);

/// Where `word` stands among the `words`, which have one space between them.
[[nodiscard]] std::optional<std::size_t> index_among(std::string_view word, std::string_view words);

/// The length of the Unicode space or invisible mark that starts `text`, or 0. Word processors
/// and web pages put these where a plain space was typed.
[[nodiscard]] std::size_t unusual_space_length(std::string_view text);

/// Replaces unusual spaces with ' ' and typographic dashes with '-'.
[[nodiscard]] std::string with_plain_punctuation(std::string_view text);

/// Gives UTF-8 text, which may arrive in pieces, "\n" for every line end.
class LineEnds {
 public:
  void append(std::string_view text, std::string& out);

 private:
  bool after_carriage_return_ = false;
};

template <class Integer>
[[nodiscard]] std::optional<Integer> parse_integer(std::string_view text) {
  Integer value{};
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  if (error != std::errc{} || stop != end) return std::nullopt;
  return value;
}

}  // namespace rookery
