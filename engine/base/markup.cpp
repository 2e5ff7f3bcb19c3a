#include "base/markup.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace rookery {
namespace {

/// The length of the LaTeX command, tag or mark that starts `text`, or 0.
std::size_t markup_length(std::string_view text) {
  const auto letters_from = [text](std::size_t start) {
    return std::size_t(std::find_if_not(text.begin() + start, text.end(), is_letter) -
                       text.begin());
  };
  if (text[0] == '\\')
    return text.starts_with("\\(") || text.starts_with("\\)") ? 2 : letters_from(1);
  if (text[0] == '<') {
    const std::size_t end = letters_from(text.starts_with("</") ? 2 : 1);
    // "<OO>" is a move in angle brackets.
    return text.substr(end).starts_with('>') && is_lower(text[end - 1]) ? end + 1 : 1;
  }
  if (index_among(text.substr(0, 3), "“ ” „ ‘ ’")) return 3;
  return std::string_view("*_`\"'${}[]>").find(text[0]) == std::string_view::npos ? 0 : 1;
}

}  // namespace

std::string without_markup(std::string_view text) {
  const std::string marked = replace_all(with_plain_punctuation(text), "\\times", "x");
  std::string plain;
  for (std::string_view rest = marked; !rest.empty();) {
    const std::size_t length = markup_length(rest);
    if (length == 0) plain += rest[0];
    rest.remove_prefix(std::max<std::size_t>(length, 1));
  }
  std::string_view inner = trim(plain);
  inner = inner.substr(0, inner.find_last_not_of(".,;: ") + 1);
  if (inner.starts_with('(') && inner.ends_with(')')) inner = inner.substr(1, inner.size() - 2);
  return std::string(trim(inner));
}

}  // namespace rookery
