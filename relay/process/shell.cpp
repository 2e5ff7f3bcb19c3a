#include "process/shell.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "system/system.hpp"

namespace rookery {

std::string shell_word(std::string_view text) {
  const auto is_plain = [](char c) {
    return is_letter(c) || is_digit(c) ||
           std::string_view(kIsWindows ? R"(/._-:\~)" : "/._-:").find(c) != std::string_view::npos;
  };
  if (!text.empty() && std::all_of(text.begin(), text.end(), is_plain)) return std::string(text);
  if (kIsWindows) return '"' + replace_all(text, "\"", "\"\"") + '"';
  return "'" + replace_all(text, "'", R"('\'')") + "'";
}

std::vector<std::string> words_of_command(std::string_view line) {
  std::vector<std::string> words(1);
  char open_quote = 0;
  for (const char c : line) {
    if (c == open_quote || (open_quote == 0 && (c == '"' || c == '\''))) {
      open_quote = open_quote == 0 ? c : '\0';
    } else if (open_quote == 0 && is_space(c)) {
      words.emplace_back();
    } else {
      words.back() += c;
    }
  }
  std::erase(words, "");
  return words;
}

}  // namespace rookery
