#include "fields/loose_values.hpp"

#include <algorithm>

#include "base/json.hpp"
#include "base/text.hpp"
#include "fields/arguments.hpp"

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

Json as_text(const Json& given, const Rule& rule) {
  // A client that parses whatever looks like JSON has parsed a file's content too.
  if (given.is_number_integer() || (rule.is_document && given.is_structured()))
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

Json as_list_of_texts(std::string_view text, const Shape& item, const Rule& rule) {
  if (text.starts_with('[') && text.ends_with(']')) text = text.substr(1, text.size() - 2);
  // The validator refuses what is too long to be cut up.
  if (text.size() > rule.most_items * limits::kMoveCharacters) return Json::array({text});
  if (rule.split != nullptr) return rule.split(text);
  if (choices_of(item, rule).empty()) return Json::array({text});
  return split_words(replace_all(text, ",", " "));
}

Result<Json> as_list(const Json& given, Slot list, const Rule& rule) {
  const std::string_view text = string_in(given);
  Result<Json> value = text.starts_with('[') || text.starts_with('{') ? unpacked(text) : Json();
  if (!value || value->is_array()) return value;
  const Shape& shape = *list.shape->item_shape;
  const bool holds_records = shape.kind == Shape::Record;
  if (!holds_records && given.is_string()) return as_list_of_texts(text, shape, rule);
  const Json& item = value->is_object() ? *value : given;
  return (holds_records ? item.is_object() : item.is_number_integer()) ? Json::array({item})
                                                                       : Json();
}

bool has_only_placeholders(const Json& object, Slot record) {
  if (record.kind() != Shape::Record) return object.empty();
  const std::vector<Field> fields = Fields::of(record);
  for (auto entry = object.begin(); entry != object.end(); ++entry) {
    const Field* field = field_named(fields, entry.key());
    if (field == nullptr) return false;
    const bool is_unset = field->slot.kind() == Shape::Optional && field->slot.size() == 0;
    const bool stands_in = is_placeholder(*entry, field->slot.filled(), field->rule);
    if (is_unset) field->slot.set(0);
    if (!stands_in) return false;
  }
  return true;
}

}  // namespace

Result<Json> in_own_type(const Json& given, Slot slot, const Rule& rule) {
  switch (slot.kind()) {
    case Shape::Flag: return as_flag(given);
    case Shape::Integer:
    case Shape::Number: return as_number(given);
    case Shape::List: return given.is_array() ? Json() : as_list(given, slot, rule);
    case Shape::Record:
      return string_in(given).starts_with('{') ? unpacked(string_in(given)) : Json();
    default: return as_text(given, rule);
  }
}

bool is_placeholder(const Json& given, Slot slot, const Rule& rule) {
  if (given.is_number()) {
    const bool is_number = slot.kind() == Shape::Integer || slot.kind() == Shape::Number;
    return given.get<double>() == 0 && !(is_number ? rule.least <= 0 : slot.kind() == Shape::Flag);
  }
  if (given.is_object()) return has_only_placeholders(given, slot);
  if (given.is_array()) {
    return std::all_of(given.begin(), given.end(), [](const Json& item) {
      return item.is_string() && string_in(item).empty();
    });
  }
  if (!given.is_string()) return given.is_null();
  if (string_in(given).empty()) return true;
  const std::string word = word_in(given);
  const std::vector<std::string_view> choices = choices_of(*slot.shape, rule);
  const bool is_free_text =
      slot.kind() == Shape::Text && !rule.is_token && !rule.is_document && choices.empty();
  return !is_free_text && index_among(word, "null none undefined [] {}") &&
         std::find(choices.begin(), choices.end(), word) == choices.end();
}

const Field* field_named(const std::vector<Field>& fields, std::string_view name) {
  for (const Field& field : fields) {
    if (is_same_name(field.name, name)) return &field;
  }
  return nullptr;
}

}  // namespace rookery
