#include "base/folding.hpp"

#include <algorithm>
#include <bit>
#include <map>

#include "base/text.hpp"

namespace rookery {
namespace {

std::string_view folded_character(std::string_view character) {
  static const auto kTable = [] {
    std::map<std::string_view, std::string_view> table;
    for (const std::string_view row : split(folding_table(), '\n'))
      table[row.substr(0, row.find('\t'))] = row.substr(row.find('\t') + 1);
    return table;
  }();
  const auto found = kTable.find(character);
  return found == kTable.end() ? character : found->second;
}

}  // namespace

std::string folded(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const std::string_view character =
        text.substr(0, std::max(std::countl_one(static_cast<unsigned char>(text[0])), 1));
    is_ascii(text[0]) ? plain += to_lower(text[0]) : plain += folded_character(character);
    text.remove_prefix(character.size());
  }
  return plain;
}

std::string name_key(std::string_view name) {
  const std::string plain = replace_all(folded(with_plain_punctuation(name)), ",", " ");
  std::vector<std::string_view> words = split_words(plain);
  std::erase(words, "?");
  std::sort(words.begin(), words.end());
  return join({words.begin(), words.end()}, " ");
}

bool has_words(std::string_view text, std::string_view words) {
  while (!words.empty()) {
    const std::string_view word = words.substr(0, words.find_first_of(" ,"));
    if (text.find(word) == std::string_view::npos) return false;
    words.remove_prefix(std::min(word.size() + 1, words.size()));
  }
  return true;
}

}  // namespace rookery
