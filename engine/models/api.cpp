#include "models/api.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "play/player_spec.hpp"

namespace rookery {

const Json& member(const Json& object, const char* name) {
  static const Json kNull;
  return object.contains(name) ? object[name] : kNull;
}

std::string text_in(const Json& object, const char* name) {
  const Json& value = member(object, name);
  return value.is_string() ? value.get<std::string>() : "";
}

std::int64_t count_in(const Json& object, const char* name) {
  const Json& value = member(object, name);
  return value.is_number() ? std::int64_t(std::clamp(value.get<double>(), 0.0, 1e12)) : 0;
}

Json object_from(std::string_view text) {
  Result<Json> read = parse_json(text);
  return read && read->is_object() ? std::move(*read) : Json::object();
}

std::string model_named(std::string_view name, const std::string& otherwise) {
  const std::string shown = first_characters(on_one_line(name), kLongestModelId);
  return shown.empty() ? otherwise : shown;
}

}  // namespace rookery
