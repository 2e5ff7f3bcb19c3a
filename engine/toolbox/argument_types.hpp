#pragma once

#include "base/json.hpp"
#include "toolbox/parameter.hpp"

/// Some clients send every value as a string, and some models fill in every argument.
namespace rookery {

/// `given` in the parameter's own type, where it is in another and has exactly one reading.
/// Otherwise null, or the limit that a string of JSON passes.
[[nodiscard]] Result<Json> in_own_type(const Json& given, const Parameter& parameter);

/// Whether `given` only stands in for an argument that the caller meant to leave out: "", [], {},
/// "null" where that can be no value, or a 0 outside the range.
[[nodiscard]] bool is_placeholder(const Json& given, const Parameter& parameter);

}  // namespace rookery
