#pragma once

#include <optional>
#include <string_view>

#include "base/json_fwd.hpp"
#include "base/result.hpp"
#include "rules/piece.hpp"

namespace rookery::vision {

/// Reads the largest board in a picture, which comes as base64 or as a data URL. `bottom` is
/// the side that sits there, if the caller knows. The answer is the part of `recognize_board`'s
/// that the picture gives. It takes a moment, and may run on any thread.
[[nodiscard]] Result<Json> recognize(std::string_view picture, std::optional<Color> bottom);

}  // namespace rookery::vision
