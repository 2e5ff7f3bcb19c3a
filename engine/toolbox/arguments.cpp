#include "toolbox/arguments.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "base/json.hpp"
#include "base/text.hpp"
#include "toolbox/argument_types.hpp"

namespace rookery {
namespace {

std::string without_style(std::string_view name) {
  std::string plain = to_lower(name);
  std::erase_if(plain, [](char c) { return c == '_' || c == '-' || c == ' ' || c == '"'; });
  return plain;
}

auto wrong(const std::string& path, std::string_view wanted, const Json& given) {
  const std::string shown =
      given.is_structured() ? fmt::format("an {}", given.type_name()) : excerpt(to_text(given));
  return bad_request(fmt::format("{} must be {}, not {}.", path, wanted, shown));
}

Result<std::string> read_choice(const Json& given, const Parameter& parameter,
                                const std::string& path) {
  const std::string word =
      given.is_string() ? without_style(trim(given.get_ref<const std::string&>())) : "";
  for (const std::string_view choice : parameter.choices) {
    if (word == without_style(choice)) return std::string(choice);
  }
  for (const auto& [synonym, choice] : parameter.synonyms) {
    if (word == synonym) return std::string(choice);
  }
  return wrong(path, "one of " + join({parameter.choices.begin(), parameter.choices.end()}, ", "),
               given);
}

Result<std::string> read_text(const Json& given, const Parameter& parameter,
                              const std::string& path) {
  if (!parameter.choices.empty()) return read_choice(given, parameter, path);
  if (!given.is_string()) return wrong(path, "a string", given);
  const auto& text = given.get_ref<const std::string&>();
  const auto most = std::size_t(parameter.most);
  if (parameter.is_document && text.size() > most)
    return bad_request(fmt::format("{} has at most {} MiB.", path, most >> 20));
  if (!parameter.is_document && character_count(text) > most) {
    return bad_request(fmt::format("{} has at most {} characters.", path, most));
  }
  if (parameter.least > 0 && text.empty()) return bad_request(path + " is empty.");
  // Others will read it, perhaps in a terminal.
  return parameter.is_document ? text : without_controls(replace_all(text, "\r\n", "\n"));
}

Result<double> read_number(const Json& given, const Parameter& parameter, const std::string& path) {
  const bool whole = parameter.type == Parameter::Integer;
  if (given.is_number()) {
    const auto value = given.get<double>();
    const double bounded = std::clamp(value, parameter.least, parameter.most);
    if ((!whole || std::floor(value) == value) && (parameter.clamps || bounded == value))
      return bounded;
  }
  return wrong(path,
               fmt::format("a {}number from {} to {}", whole ? "whole " : "", parameter.least,
                           parameter.most),
               given);
}

}  // namespace

bool Arguments::is_same_name(std::string_view a, std::string_view b) {
  return !AnyStyle()(a, b) && !AnyStyle()(b, a);
}

bool Arguments::mentions(std::string_view name) const {
  return has(name) || std::find(empty_.begin(), empty_.end(), name) != empty_.end();
}

bool Arguments::AnyStyle::operator()(std::string_view a, std::string_view b) const {
  for (;; a.remove_prefix(1), b.remove_prefix(1)) {
    while (a.starts_with('_') || a.starts_with('-')) a.remove_prefix(1);
    while (b.starts_with('_') || b.starts_with('-')) b.remove_prefix(1);
    if (a.empty() || b.empty()) return !b.empty();
    if (to_lower(a[0]) != to_lower(b[0])) return to_lower(a[0]) < to_lower(b[0]);
  }
}

Result<Arguments> Arguments::read(const Json& given, const std::vector<Parameter>& parameters) {
  if (!given.is_null() && !given.is_object()) return wrong("The arguments", "an object", given);
  return read_object(given, parameters, "");
}

Result<Arguments> Arguments::read_object(const Json& given,
                                         const std::vector<Parameter>& parameters,
                                         const std::string& prefix) {
  Arguments arguments;
  for (auto entry = given.begin(); entry != given.end(); ++entry) {
    const auto parameter =
        std::find_if(parameters.begin(), parameters.end(),
                     [&](const Parameter& known) { return is_same_name(known.name, entry.key()); });
    if (parameter == parameters.end()) {
      arguments.ignored_.push_back(excerpt(entry.key()));
      continue;
    }
    const auto converted = in_own_type(*entry, *parameter);
    if (!converted) return fail(converted.error());
    const Json& meant = converted->is_null() ? *entry : *converted;
    if (entry->is_null()) continue;
    if (!parameter->is_required &&
        (is_placeholder(*entry, *parameter) || is_placeholder(meant, *parameter))) {
      arguments.empty_.push_back(parameter->name);
      continue;
    }
    const std::string path = prefix + std::string(parameter->name);
    if (arguments.has(parameter->name)) return bad_request(path + " is given twice.");
    auto value = read_value(meant, *parameter, path);
    if (!value) return fail(value.error());
    arguments.values_.emplace(parameter->name, std::move(*value));
  }
  for (const Parameter& parameter : parameters) {
    if (parameter.is_required && !arguments.has(parameter.name)) {
      return bad_request(fmt::format("{}{} is missing.", prefix, parameter.name));
    }
  }
  return arguments;
}

Result<Arguments::Value> Arguments::read_value(const Json& given, const Parameter& parameter,
                                               const std::string& path) {
  const auto as_value = [](auto read) { return Value(std::move(read)); };
  switch (parameter.type) {
    case Parameter::Text: return read_text(given, parameter, path).map(as_value);
    case Parameter::Integer:
    case Parameter::Number: return read_number(given, parameter, path).map(as_value);
    case Parameter::Boolean:
      if (!given.is_boolean()) return wrong(path, "true or false", given);
      return Value(given.get<bool>());
    case Parameter::Object:
      if (!given.is_object()) return wrong(path, "an object", given);
      return read_object(given, parameter.fields, path + ".").map([](Arguments object) {
        return Value(std::vector{std::move(object)});
      });
    default: return read_list(given, parameter, path);
  }
}

Result<Arguments::Value> Arguments::read_list(const Json& given, const Parameter& parameter,
                                              const std::string& path) {
  if (!given.is_array()) return wrong(path, "an array", given);
  if (given.size() > parameter.most_items)
    return bad_request(fmt::format("{} has at most {} items.", path, parameter.most_items));
  const auto item_type =
      parameter.type == Parameter::TextList ? Parameter::Text : Parameter::Object;
  std::vector<std::string> texts;
  std::vector<Arguments> objects;
  for (std::size_t index = 0; index < given.size(); ++index) {
    const auto converted = in_own_type(given[index], {.type = item_type});
    const Json& item = converted && !converted->is_null() ? *converted : given[index];
    const std::string item_path = fmt::format("{}[{}]", path, index);
    if (item_type == Parameter::Text) {
      auto text = read_text(item, parameter, item_path);
      if (!text) return fail(text.error());
      texts.push_back(std::move(*text));
    } else {
      auto object = item.is_object() ? read_object(item, parameter.fields, item_path + ".")
                                     : wrong(item_path, "an object", item);
      if (!object) return fail(object.error());
      objects.push_back(std::move(*object));
    }
  }
  return parameter.type == Parameter::TextList ? Value(std::move(texts))
                                               : Value(std::move(objects));
}

}  // namespace rookery
