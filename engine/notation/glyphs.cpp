#include "notation/glyphs.hpp"

#include <array>

#include "base/text.hpp"

namespace rookery {
namespace {

struct Glyph {
  std::string_view sign;
  int nag;
};

/// The first sign of each is the one shown, so it has to be one that every font has.
constexpr auto kGlyphs = std::to_array<Glyph>({
    {"!", 1},   {"?", 2},    {"!!", 3},   {"??", 4},   {"!?", 5},   {"?!", 6},   {"!!!", 3},
    {"???", 4}, {"‼", 3},    {"⁇", 4},    {"⁉", 5},    {"⁈", 6},    {"□", 7},    {"=", 10},
    {"∞", 13},  {"~", 13},   {"inf", 13}, {"+=", 14},  {"⩲", 14},   {"+/=", 14}, {"=+", 15},
    {"⩱", 15},  {"=/+", 15}, {"±", 16},   {"+/-", 16}, {"∓", 17},   {"-/+", 17}, {"+-", 18},
    {"+−", 18}, {"+–", 18},  {"-+", 19},  {"−+", 19},  {"–+", 19},  {"+--", 20}, {"--+", 21},
    {"⨀", 22},  {"⟳", 32},   {"↑", 36},   {"→", 40},   {"=/∞", 44}, {"⇆", 132},  {"⊕", 138},
    {"∆", 140}, {"Δ", 140},  {"⌓", 142},  {"RR", 145}, {"N", 146},  {"TN", 146}, {"D", 220},
});

}  // namespace

std::optional<int> parse_glyph(std::string_view word) {
  if (word.empty()) return std::nullopt;
  if (word.starts_with('$')) {
    const auto nag = parse_integer<int>(word.substr(1));
    return nag && *nag >= 0 && *nag <= 255 ? nag : std::nullopt;
  }
  for (const Glyph& glyph : kGlyphs) {
    if (glyph.sign.back() == word.back() && glyph.sign == word) return glyph.nag;
  }
  return std::nullopt;
}

std::string sign_of(int nag) {
  for (const Glyph& glyph : kGlyphs) {
    if (glyph.nag == nag) return std::string(glyph.sign);
  }
  return "$" + std::to_string(nag);
}

std::string_view trailing_glyph(std::string_view word) {
  std::string_view longest;
  // A move ends with its square or piece, and perhaps a check. That spares nearly all the search.
  const std::string_view unchecked = word.substr(0, word.size() - std::size_t(word.ends_with('+')));
  if (unchecked.empty() || is_letter(unchecked.back()) || is_digit(unchecked.back()))
    return longest;
  for (const Glyph& glyph : kGlyphs) {
    if (glyph.sign.back() == word.back() && glyph.sign.size() > longest.size() &&
        word.ends_with(glyph.sign))
      longest = glyph.sign;
  }
  return longest;
}

}  // namespace rookery
