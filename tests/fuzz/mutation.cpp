#include <algorithm>
#include <cctype>

#include "base/text.hpp"
#include "fuzz/target.hpp"

namespace rookery::fuzz {
namespace {

constexpr std::string_view kAwkwardWords =
    "0 -1 255 6001 2147483647 -2147483648 4294967296 9223372036854775807 18446744073709551616 "
    "0.5 1e308 1e-308 nan null true [] {} \" \\ ( ) { } [ ] ; , % $ -- \\u0000 \xff \xef\xbb\xbf ♘";

bool is_in_word(char c) {
  return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_';
}

/// The run of letters and digits round a random place, which may be empty.
std::string_view some_word(std::string_view text, Random& random) {
  std::size_t first = random.below(text.size() + 1);
  std::size_t last = first;
  while (first > 0 && is_in_word(text[first - 1])) --first;
  while (last < text.size() && is_in_word(text[last])) ++last;
  return text.substr(first, last - first);
}

}  // namespace

std::string mutated(std::string input, const std::vector<std::string>& others, Random& random) {
  static const auto kAwkward = split_words(kAwkwardWords);
  const std::string_view other = others[random.below(others.size())];
  const std::string_view word = some_word(input, random);
  const std::size_t at = word.data() - input.data();
  switch (random.below(6)) {
    case 0: return input.replace(at, word.size(), kAwkward[random.below(kAwkward.size())]);
    case 1:
    case 2: return input.replace(at, word.size(), some_word(other, random));
    case 3: return input.insert(at, other.substr(random.below(other.size()), random.below(80)));
    case 4: return input.erase(at, random.below(20));
    default: return input.replace(random.below(input.size() + 1), 1, 1, char(random.below(256)));
  }
}

}  // namespace rookery::fuzz
