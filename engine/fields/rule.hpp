#pragma once

#include <cstddef>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

#include "base/limits.hpp"

namespace rookery {

/// What a field may hold, beyond what its type says. The schema and the validation both follow it.
struct Rule {
  std::string_view description;
  /// `most` bounds a number, or the characters of a text. In a list, both are for each item.
  double least = -std::numeric_limits<double>::infinity();
  double most = std::numeric_limits<double>::infinity();
  std::size_t most_items = 0;
  /// With spaces between them. For an enum, they narrow its names.
  std::string_view choices;
  /// Other words for choices, as in "red=white yellow=black".
  std::string_view synonyms;
  /// Cuts up a list that came as one text.
  std::vector<std::string> (*split)(std::string_view) = nullptr;
  bool is_required = false;
  /// A number out of range is moved into it, and not refused.
  bool clamps = false;
  /// `most` counts bytes, and the text is taken as it is.
  bool is_document = false;
  /// A move, an id or the like: never empty, and never the word "null".
  bool is_token = false;
  /// "" or [] is a value, and does not stand for an absent argument.
  bool keeps_empty = false;
  /// It is not written while it is null, 0, false, "" or [].
  bool omits_empty = false;
  /// A concise answer leaves it out.
  bool is_extra = false;
  /// As for a `Spread`.
  bool spreads = false;

  template <class Value>
  [[nodiscard]] constexpr Rule with(Value Rule::*member, Value value) const {
    Rule rule = *this;
    rule.*member = value;
    return rule;
  }
  [[nodiscard]] constexpr Rule required() const { return with(&Rule::is_required, true); }
  [[nodiscard]] constexpr Rule clamped() const { return with(&Rule::clamps, true); }
  [[nodiscard]] constexpr Rule even_empty() const { return with(&Rule::keeps_empty, true); }
  [[nodiscard]] constexpr Rule if_any() const { return with(&Rule::omits_empty, true); }
  [[nodiscard]] constexpr Rule up_to(std::size_t items) const {
    return with(&Rule::most_items, items);
  }
  [[nodiscard]] constexpr Rule also(std::string_view words) const {
    return with(&Rule::synonyms, words);
  }
  [[nodiscard]] constexpr Rule about(std::string_view text) const {
    return with(&Rule::description, text);
  }
};

namespace rule {

inline constexpr Rule kAny;
inline constexpr Rule kRequired = kAny.required();
inline constexpr Rule kIfAny = kAny.if_any();
inline constexpr Rule kExtra{.is_extra = true};
inline constexpr Rule kSpread{.spreads = true};
inline constexpr Rule kDocument{.most = double(limits::kDocumentBytes), .is_document = true};
inline constexpr Rule kId{.most = 64, .is_token = true};
inline constexpr Rule kName{.most = limits::kNameCharacters};

constexpr Rule about(std::string_view description) {
  return {description};
}
constexpr Rule text(double most, std::string_view description = {}) {
  return {.description = description, .most = most};
}
constexpr Rule between(double least, double most, std::string_view description = {}) {
  return {description, least, most};
}
constexpr Rule one_of(std::string_view choices, std::string_view description = {}) {
  return {.description = description, .choices = choices};
}

}  // namespace rule
}  // namespace rookery
