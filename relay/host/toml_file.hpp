#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/json_fwd.hpp"
#include "base/result.hpp"

namespace rookery {

struct TomlSetting {
  /// Without the names of its enclosing tables.
  std::string key;
  /// The value, or each item of an array, as it would be written in a variable.
  std::vector<std::string> values;
  std::size_t line;
};

// In both, a failure names its line.
[[nodiscard]] Result<Json> toml_as_json(std::string_view text);
[[nodiscard]] Result<std::vector<TomlSetting>> read_toml(std::string_view text);

}  // namespace rookery
