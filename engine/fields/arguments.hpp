#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/json_fwd.hpp"
#include "base/result.hpp"
#include "fields/fields.hpp"

namespace rookery {

struct ArgumentNames {
  /// Of the fields that were given a value.
  std::vector<std::string> given;
  /// Those that the record does not have.
  std::vector<std::string> unknown;
};

/// The one validator of what callers send, since no caller can be trusted to follow a schema.
/// A name may come in snake_case or camelCase, and a value in another type that has only one
/// reading. An optional argument that is empty counts as absent.
[[nodiscard]] Result<ArgumentNames> read_arguments(const Json& given, Slot record);

/// Whether two spellings mean the same argument.
[[nodiscard]] bool is_same_name(std::string_view a, std::string_view b);

}  // namespace rookery
