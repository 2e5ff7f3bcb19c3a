#include "fields/json_fields.hpp"

#include <fmt/format.h>

#include "base/json.hpp"

namespace rookery {
namespace {

bool is_left_out(const Json& value, const Field& field) {
  if (!field.rule.omits_empty) return false;
  if (value.is_number()) return field.slot.kind() != Shape::Optional && value.get<double>() == 0;
  if (value.is_boolean()) return !value.get<bool>();
  return value.is_string() ? value.get_ref<const std::string&>().empty() : value.empty();
}

void write_fields(Slot record, Json::object_t& object, bool is_concise) {
  std::vector<Field> fields = Fields::of(record);
  // An ordered object copies all its values whenever it grows.
  object.reserve(object.size() + fields.size());
  for (Field& field : fields) {
    if (is_concise && field.rule.is_extra) continue;
    if (field.rule.spreads) {
      if (field.slot.kind() == Shape::Variant || field.slot.size() > 0)
        write_fields(field.slot.item(), object, is_concise);
    } else if (Json value = to_json(field.slot, is_concise); !is_left_out(value, field)) {
      object.emplace_back(std::move(field.name), std::move(value));
    }
  }
}

Result<> read_value(const Json& json, Slot slot, std::string_view name);

/// Says whether any of the record's fields was there.
Result<bool> read_fields(const Json& object, Slot record) {
  bool has_any = false;
  for (const auto& [name, slot, rule] : Fields::of(record)) {
    if (rule.spreads) {
      const Result<bool> is_there = read_fields(object, slot.filled());
      if (!is_there) return is_there;
      if (!*is_there) slot.set(0);
      has_any = has_any || *is_there;
    } else if (const auto found = object.find(name); found != object.end() && !found->is_null()) {
      if (auto read = read_value(*found, slot.filled(), name); !read) return fail(read.error());
      has_any = true;
    } else if (rule.is_required) {
      return fail("unreadable", name + " is missing");
    }
  }
  return has_any;
}

Result<> read_items(const Json& json, Slot slot, std::string_view name) {
  slot.set(double(json.size()));
  std::size_t index = 0;
  for (auto item = json.begin(); item != json.end(); ++item, ++index) {
    if (slot.kind() == Shape::Map) slot.text(index) = item.key();
    if (auto read = read_value(*item, slot.item(index), name); !read) return read;
  }
  return {};
}

Result<> read_value(const Json& json, Slot slot, std::string_view name) {
  const Shape::Kind kind = slot.kind();
  if (kind == Shape::Optional)
    return json.is_null() ? Result<>() : read_value(json, slot.filled(), name);
  if (kind == Shape::Record && json.is_object()) return read_fields(json, slot).map([](bool) {});
  if ((kind == Shape::List && json.is_array()) || (kind == Shape::Map && json.is_object()))
    return read_items(json, slot, name);
  if (kind == Shape::Flag && json.is_boolean()) return slot.set(json.get<bool>()), Result<>();
  if ((kind == Shape::Integer || kind == Shape::Number) && json.is_number())
    return slot.set(json.get<double>()), Result<>();
  if (json.is_string()) {
    const auto& text = json.get_ref<const std::string&>();
    if (kind == Shape::Text) return slot.text() = text, Result<>();
    const auto names = slot.shape->names;
    if (const auto found = std::find(names.begin(), names.end(), text); found != names.end())
      return slot.set(double(found - names.begin())), Result<>();
  }
  return fail("unreadable", fmt::format("{} is not as it should be", name));
}

}  // namespace

Json to_json(Slot value, bool is_concise) {
  Json json;
  switch (value.kind()) {
    case Shape::Flag: return value.get() != 0;
    case Shape::Integer:
    case Shape::Number: return number_json(value.get());
    case Shape::Choice: return value.shape->names[value.size()];
    case Shape::Text: return value.shape->get_text(value.address);
    case Shape::Optional: return value.size() > 0 ? to_json(value.item(), is_concise) : Json();
    case Shape::Variant: return to_json(value.item(), is_concise);
    case Shape::List:
      json = Json::array();
      for (std::size_t index = 0; index < value.size(); ++index)
        json.push_back(to_json(value.item(index), is_concise));
      break;
    case Shape::Map:
      json = object_with_room(value.size());
      for (std::size_t index = 0; index < value.size(); ++index)
        json.emplace(value.text(index), to_json(value.item(index), is_concise));
      break;
    case Shape::Record:
      json = Json::object();
      write_fields(value, json.get_ref<Json::object_t&>(), is_concise);
  }
  return json;
}

std::string json_text(Slot value) {
  return to_text(to_json(value));
}

Result<> read_json(const Json& json, Slot value) {
  return read_value(json, value, "the record");
}

Result<> read_json_text(std::string_view text, Slot value) {
  const auto json = parse_json(text);
  return json ? read_json(*json, value) : fail("unreadable", "it is not JSON");
}

}  // namespace rookery
