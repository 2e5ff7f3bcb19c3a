#pragma once

#include <string>
#include <string_view>

#include "base/json_fwd.hpp"
#include "base/result.hpp"
#include "fields/fields.hpp"

/// Records as JSON, for answers and for storage.
namespace rookery {

[[nodiscard]] Json to_json(Slot value, bool is_concise = false);
[[nodiscard]] std::string json_text(Slot value);

/// For JSON that Rookery wrote. A field that is absent keeps its value, unless it is required.
[[nodiscard]] Result<> read_json(const Json& json, Slot value);
[[nodiscard]] Result<> read_json_text(std::string_view text, Slot value);

template <class Value>
[[nodiscard]] std::string json_text(const Value& value) {
  return json_text(slot_of(value));
}

template <class Value>
[[nodiscard]] Result<Value> from_json_text(std::string_view text) {
  Value value{};
  return read_json_text(text, slot_of(value)).map([&] { return std::move(value); });
}

}  // namespace rookery
