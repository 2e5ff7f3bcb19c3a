#pragma once

#include <functional>
#include <string>

#include "base/json_fwd.hpp"
#include "fields/fields.hpp"

/// JSON Schema, from a sample that has its type's default value. The sample is changed.
namespace rookery {

/// What a caller may send.
[[nodiscard]] Json argument_schema(Slot sample);

/// What is written. Each record and enum has a `title`, which `title_of` makes from its type.
[[nodiscard]] Json result_schema(Slot sample,
                                 const std::function<std::string(const std::type_info&)>& title_of);

}  // namespace rookery
