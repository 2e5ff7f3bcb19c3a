#include "toolbox/argument_types.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "notation/move_words.hpp"
#include "toolbox/arguments.hpp"

namespace rookery {
namespace {

/// Trimmed, and empty for what is no string.
std::string_view string_in(const Json& given) {
  return given.is_string() ? trim(given.get_ref<const std::string&>()) : std::string_view();
}

/// In lower case, and empty where it is too long to be a word or a number.
std::string word_in(const Json& given) {
  constexpr std::size_t kLongestWord = 32;
  const std::string_view text = string_in(given);
  return text.size() > kLongestWord ? "" : to_lower(text);
}

Json as_number(const Json& given) {
  const std::string word = word_in(given);
  Json number = parse_json(word.substr(word.starts_with('+') ? 1 : 0)).value_or(Json());
  return number.is_number() ? number : Json();
}

Json as_flag(const Json& given) {
  const std::string word = given.is_number_integer() ? to_text(given) : word_in(given);
  if (index_among(word, "true 1")) return true;
  return index_among(word, "false 0") ? Json(false) : Json();
}

Json as_text(const Json& given, const Parameter& parameter) {
  // A client that parses whatever looks like JSON has parsed a file's content too.
  if (given.is_number_integer() || (parameter.is_document && given.is_structured()))
    return to_text(given);
  return given.is_array() && given.size() == 1 && given[0].is_string() ? given[0] : Json();
}

/// The array or object that a string holds. Python prints them with single quotes.
Result<Json> unpacked(std::string_view text) {
  auto value = parse_request_json(text);
  if (!value && text.find('"') == std::string_view::npos)
    value = parse_request_json(replace_all(text, "'", "\""));
  const bool is_over_limit = !value && !value.error().message.starts_with("Invalid JSON");
  return value || is_over_limit ? value : Json();
}

Json as_list_of_texts(std::string_view text, const Parameter& parameter) {
  if (text.starts_with('[') && text.ends_with(']')) text = text.substr(1, text.size() - 2);
  // The validator refuses what is too long to be cut up.
  if (text.size() > parameter.most_items * limits::kMoveCharacters) return Json::array({text});
  // Connect Four's moves are numbers, which a line of chess moves would lose.
  const bool is_numbers = text.find_first_not_of("0123456789, ") == std::string_view::npos;
  if (parameter.is_move && !is_numbers) return split_moves(text);
  if (!parameter.is_move && parameter.choices.empty()) return Json::array({text});
  return split_words(replace_all(text, ",", " "));
}

Result<Json> as_list(const Json& given, const Parameter& parameter) {
  const std::string_view text = string_in(given);
  Result<Json> value = text.starts_with('[') || text.starts_with('{') ? unpacked(text) : Json();
  if (!value || value->is_array()) return value;
  if (parameter.type == Parameter::TextList && given.is_string())
    return as_list_of_texts(text, parameter);
  const Json& item = value->is_object() ? *value : given;
  const bool fits =
      parameter.type == Parameter::TextList ? item.is_number_integer() : item.is_object();
  return fits ? Json::array({item}) : Json();
}

bool has_only_placeholders(const Json& object, const std::vector<Parameter>& fields) {
  for (auto entry = object.begin(); entry != object.end(); ++entry) {
    const auto field = std::find_if(fields.begin(), fields.end(), [&](const Parameter& known) {
      return Arguments::is_same_name(known.name, entry.key());
    });
    if (field == fields.end() || !is_placeholder(*entry, *field)) return false;
  }
  return true;
}

}  // namespace

Result<Json> in_own_type(const Json& given, const Parameter& parameter) {
  switch (parameter.type) {
    case Parameter::Text: return as_text(given, parameter);
    case Parameter::Integer:
    case Parameter::Number: return as_number(given);
    case Parameter::Boolean: return as_flag(given);
    case Parameter::Object:
      return string_in(given).starts_with('{') ? unpacked(string_in(given)) : Json();
    default: return given.is_array() ? Json() : as_list(given, parameter);
  }
}

bool is_placeholder(const Json& given, const Parameter& parameter) {
  const bool is_number =
      parameter.type == Parameter::Integer || parameter.type == Parameter::Number;
  if (given.is_number()) {
    const bool takes_zero = is_number ? parameter.least <= 0 : parameter.type == Parameter::Boolean;
    return given == 0 && !takes_zero;
  }
  if (given.is_object()) return has_only_placeholders(given, parameter.fields);
  if (given.is_array()) {
    return std::all_of(given.begin(), given.end(), [](const Json& item) {
      return item.is_string() && string_in(item).empty();
    });
  }
  if (!given.is_string()) return given.is_null();
  if (string_in(given).empty()) return true;
  const std::string word = word_in(given);
  const auto& choices = parameter.choices;
  const bool is_free_text = parameter.type == Parameter::Text && parameter.least == 0 &&
                            !parameter.is_document && choices.empty();
  return !is_free_text && index_among(word, "null none undefined [] {}") &&
         std::find(choices.begin(), choices.end(), word) == choices.end();
}

}  // namespace rookery
