#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <nlohmann/json.hpp>

#include "base/json_fwd.hpp"
#include "base/names.hpp"
#include "base/result.hpp"

namespace rookery {

/// Refuses text that nests too deeply or has absurdly many keys before it builds anything.
[[nodiscard]] Result<Json> parse_json(std::string_view text);

/// For what a caller sends. It also refuses long arrays and a great many values, each of which
/// would take twenty times its length in memory.
[[nodiscard]] Result<Json> parse_request_json(std::string_view text);

/// On one line, with every control character escaped. Bytes that are not UTF-8 become U+FFFD.
[[nodiscard]] std::string to_text(const Json& value);

/// An ordered object copies all its values whenever it grows, which matters in a long list of them.
[[nodiscard]] Json object_with_room(std::size_t keys);

/// 3 and not 3.0, which a reader that wants an integer refuses.
[[nodiscard]] Json number_json(double value);

/// As JSON writes it.
[[nodiscard]] std::string number_text(double value);

/// Other people's words. As a JSON string they cannot pose as our own lines.
[[nodiscard]] std::string in_quotes(std::string_view text);

template <class Value>
[[nodiscard]] Json or_null(const std::optional<Value>& value) {
  if (!value) return nullptr;
  if constexpr (NamedEnum<Value>) {
    return name_of(*value);
  } else {
    return *value;
  }
}

}  // namespace rookery
