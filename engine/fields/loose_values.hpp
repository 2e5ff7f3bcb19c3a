#pragma once

#include <string_view>
#include <vector>

#include "base/json_fwd.hpp"
#include "base/result.hpp"
#include "fields/fields.hpp"

/// Some clients send every value as a string, and some models fill in every argument.
namespace rookery {

/// `given` in the slot's own type, where it is in another and has exactly one reading. Otherwise
/// null, or the limit that a string of JSON passes.
[[nodiscard]] Result<Json> in_own_type(const Json& given, Slot slot, const Rule& rule);

/// Whether `given` only stands in for an argument that the caller meant to leave out: "", [], {},
/// "null" where that can be no value, or a 0 outside the range.
[[nodiscard]] bool is_placeholder(const Json& given, Slot slot, const Rule& rule);

/// By any spelling; null if there is none.
[[nodiscard]] const Field* field_named(const std::vector<Field>& fields, std::string_view name);

}  // namespace rookery
