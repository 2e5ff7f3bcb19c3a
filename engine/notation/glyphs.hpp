#pragma once

#include <optional>
#include <string_view>

namespace rookery {

/// The numeric annotation glyph that a word such as "$14", "?!" or "±" stands for.
[[nodiscard]] std::optional<int> parse_glyph(std::string_view word);

/// The longest glyph sign that ends `word`, as in "Nf3!?" or "Rd1±"; empty if none does.
[[nodiscard]] std::string_view trailing_glyph(std::string_view word);

}  // namespace rookery
