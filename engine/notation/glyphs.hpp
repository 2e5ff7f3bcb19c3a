#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace rookery {

/// The numeric annotation glyph that a word such as "$14", "?!" or "±" stands for.
[[nodiscard]] std::optional<int> parse_glyph(std::string_view word);

/// The usual sign for a glyph, or "$" and its number.
[[nodiscard]] std::string sign_of(int nag);

/// Whether a glyph speaks of the move, as "?" does, and not of the position.
constexpr bool judges_move(int nag) {
  return nag >= 1 && nag <= 9;
}

/// Whether a glyph says who stands better, as "±" does.
constexpr bool judges_position(int nag) {
  return nag >= 10 && nag <= 21;
}

/// The longest glyph sign that ends `word`, as in "Nf3!?" or "Rd1±"; empty if none does.
[[nodiscard]] std::string_view trailing_glyph(std::string_view word);

}  // namespace rookery
