#include "notation/piece_letters.hpp"

#include <algorithm>
#include <array>

#include "notation/letters.hpp"

namespace rookery {
namespace {

constexpr auto kLanguages = std::to_array<Language>({
    {"German", "S L T D K"},
    {"French", "C F T D R"},
    {"Spanish or Italian", "C A T D R"},
    {"Portuguese", "C B T D R"},
    {"Dutch", "P L T D K"},
    {"Hungarian", "H F B V K"},
    {"Polish", "S G W H K"},
    {"Czech", "J S V D K"},
    {"Romanian", "C N T D R"},
    {"Finnish", "R L T D K"},
    {"Icelandic", "R B H D K"},
    {"Turkish", "A F K V Ş"},
    {"Greek", "Ι Α Π Β Ρ"},
    {"Russian", "К С Л Ф Кр"},
    // Typed with the Latin letters that look the same.
    {"Russian", "K C Л Ф Kp"},
    {"Ukrainian", "К С Т Ф Кр"},
    {"Bulgarian", "К О Т Д Ц"},
});

/// Of the Latin, Greek or Cyrillic capital that starts `text`, or 0.
std::size_t capital_length(std::string_view text) {
  if (text.empty() || is_ascii(text[0])) return !text.empty() && is_upper(text[0]) ? 1 : 0;
  const std::string_view head = text.substr(0, 2);
  return (head >= "Α" && head <= "Ω") || (head >= "А" && head <= "Я") || head == "Ş" ? 2 : 0;
}

}  // namespace

std::optional<Role> Language::role_of(std::string_view letter) const {
  const auto index = index_among(letter, letters);
  return index ? std::optional(Role(Knight + *index)) : std::nullopt;
}

std::optional<std::string> Language::to_english(std::string_view move) const {
  std::string english(move);
  const std::string_view letter = piece_letter_in(move);
  if (letter.empty()) return english;
  const auto role = role_of(letter);
  if (!role) return std::nullopt;
  return english.replace(std::size_t(letter.data() - move.data()), letter.size(), 1,
                         letter_of(*role));
}

std::span<const Language> other_languages() {
  return kLanguages;
}

std::string_view piece_letter_in(std::string_view move) {
  const std::size_t rank = move.find_last_of("12345678");
  if (rank == std::string_view::npos) return {};
  std::size_t length = capital_length(move);
  // In "E4" and "E2E4" the capital is a file.
  const bool is_file =
      length == 1 && (rank == 1 || is_upper(move[std::max<std::size_t>(rank, 1) - 1]));
  if (length > 0 && !is_file) {
    for (const std::string_view king : {"Кр", "Kp"}) {
      if (move.starts_with(king)) length = king.size();
    }
    return move.substr(0, length);
  }
  move.remove_prefix(std::min(move.find_first_not_of("=/(", rank + 1), move.size()));
  return move.substr(0, capital_length(move));
}

}  // namespace rookery
