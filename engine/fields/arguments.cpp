#include "fields/arguments.hpp"

#include <cmath>

#include <fmt/format.h>

#include "base/json.hpp"
#include "base/text.hpp"
#include "fields/loose_values.hpp"

namespace rookery {
namespace {

std::string without_style(std::string_view name) {
  std::string plain = to_lower(name);
  std::erase_if(plain, [](char c) { return c == '_' || c == '-' || c == ' ' || c == '"'; });
  return plain;
}

Result<> wrong(const std::string& path, std::string_view wanted, const Json& given) {
  const std::string shown =
      given.is_structured() ? fmt::format("an {}", given.type_name()) : excerpt(to_text(given));
  return bad_request(fmt::format("{} must be {}, not {}.", path, wanted, shown));
}

Result<> read_choice(const Json& given, Slot slot, const Rule& rule, const std::string& path) {
  std::string word =
      given.is_string() ? without_style(trim(given.get_ref<const std::string&>())) : "";
  for (const std::string_view synonym : split_words(rule.synonyms)) {
    if (synonym.starts_with(word + '='))
      word = without_style(synonym.substr(word.size()).substr(1));
  }
  const std::vector<std::string_view> choices = choices_of(*slot.shape, rule);
  for (const std::string_view choice : choices) {
    if (word != without_style(choice)) continue;
    const auto names = slot.shape->names;
    if (slot.kind() == Shape::Text) return slot.text() = choice, Result<>();
    return slot.set(double(std::find(names.begin(), names.end(), choice) - names.begin())),
           Result<>();
  }
  return wrong(path, "one of " + join({choices.begin(), choices.end()}, ", "), given);
}

Result<> read_text(const Json& given, Slot slot, const Rule& rule, const std::string& path) {
  if (!given.is_string()) return wrong(path, "a string", given);
  const auto& text = given.get_ref<const std::string&>();
  if (rule.is_document && double(text.size()) > rule.most)
    return bad_request(fmt::format("{} has at most {} MiB.", path, std::size_t(rule.most) >> 20));
  if (!rule.is_document && double(character_count(text)) > rule.most)
    return bad_request(fmt::format("{} has at most {} characters.", path, std::size_t(rule.most)));
  if (rule.is_token && text.empty()) return bad_request(path + " is empty.");
  // Others will read it, perhaps in a terminal.
  slot.text() = rule.is_document ? text : without_controls(replace_all(text, "\r\n", "\n"));
  return {};
}

Result<> read_number(const Json& given, Slot slot, const Rule& rule, const std::string& path) {
  const bool is_whole = slot.kind() == Shape::Integer;
  if (given.is_number()) {
    const auto value = given.get<double>();
    const double bounded = std::clamp(value, rule.least, rule.most);
    if ((!is_whole || std::floor(value) == value) && (rule.clamps || bounded == value))
      return slot.set(bounded), Result<>();
  }
  return wrong(path,
               fmt::format("a {}number from {} to {}", is_whole ? "whole " : "",
                           number_text(rule.least), number_text(rule.most)),
               given);
}

Result<ArgumentNames> read_record(const Json& given, Slot record, const std::string& prefix);

Result<> read_value(const Json& given, Slot slot, const Rule& rule, const std::string& path);

Result<> read_list(const Json& given, Slot list, const Rule& rule, const std::string& path) {
  if (!given.is_array()) return wrong(path, "an array", given);
  if (given.size() > rule.most_items)
    return bad_request(fmt::format("{} has at most {} items.", path, rule.most_items));
  list.set(double(given.size()));
  for (std::size_t index = 0; index < given.size(); ++index) {
    const auto converted = in_own_type(given[index], list.item(index), rule::kAny);
    const Json& item = converted && !converted->is_null() ? *converted : given[index];
    if (auto read = read_value(item, list.item(index), rule, fmt::format("{}[{}]", path, index));
        !read)
      return read;
  }
  return {};
}

Result<> read_value(const Json& given, Slot slot, const Rule& rule, const std::string& path) {
  switch (slot.kind()) {
    case Shape::Flag:
      if (!given.is_boolean()) return wrong(path, "true or false", given);
      return slot.set(given.get<bool>()), Result<>();
    case Shape::Integer:
    case Shape::Number: return read_number(given, slot, rule, path);
    case Shape::List: return read_list(given, slot, rule, path);
    case Shape::Record:
      if (!given.is_object()) return wrong(path, "an object", given);
      return read_record(given, slot, path + ".").map([](const ArgumentNames& /*names*/) {});
    default:
      return slot.kind() == Shape::Text && rule.choices.empty()
                 ? read_text(given, slot, rule, path)
                 : read_choice(given, slot, rule, path);
  }
}

Result<ArgumentNames> read_record(const Json& given, Slot record, const std::string& prefix) {
  const std::vector<Field> fields = Fields::of(record);
  ArgumentNames names;
  const auto is_given = [&](const Field& field) {
    return std::count(names.given.begin(), names.given.end(), field.name) > 0;
  };
  for (auto entry = given.begin(); entry != given.end(); ++entry) {
    const Field* field = field_named(fields, entry.key());
    if (field == nullptr) names.unknown.push_back(excerpt(entry.key()));
    if (field == nullptr || entry->is_null()) continue;

    const auto& [name, holder, rule] = *field;
    const Slot slot = holder.filled();
    const auto converted = in_own_type(*entry, slot, rule);
    if (!converted) return fail(converted.error());
    const Json& meant = converted->is_null() ? *entry : *converted;
    if (!rule.is_required &&
        (is_placeholder(*entry, slot, rule) || is_placeholder(meant, slot, rule))) {
      if (holder.kind() == Shape::Optional && !rule.keeps_empty && !is_given(*field)) holder.set(0);
      continue;
    }
    if (is_given(*field)) return bad_request(prefix + name + " is given twice.");
    if (const auto read = read_value(meant, slot, rule, prefix + name); !read)
      return fail(read.error());
    names.given.push_back(name);
  }
  for (const Field& field : fields) {
    if (field.rule.is_required && !is_given(field))
      return bad_request(prefix + field.name + " is missing.");
  }
  return names;
}

}  // namespace

Result<ArgumentNames> read_arguments(const Json& given, Slot record) {
  if (given.is_null() || given.is_object()) return read_record(given, record, "");
  return fail(wrong("The arguments", "an object", given).error());
}

bool is_same_name(std::string_view a, std::string_view b) {
  for (;; a.remove_prefix(1), b.remove_prefix(1)) {
    while (a.starts_with('_') || a.starts_with('-')) a.remove_prefix(1);
    while (b.starts_with('_') || b.starts_with('-')) b.remove_prefix(1);
    if (a.empty() || b.empty()) return a.empty() && b.empty();
    if (to_lower(a[0]) != to_lower(b[0])) return false;
  }
}

}  // namespace rookery
