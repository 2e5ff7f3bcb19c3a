#pragma once

#include <string>

#include "base/json_fwd.hpp"
#include "rules/position.hpp"

namespace rookery {

/// `{openFiles, white, black}`, where each side has its pawns' features and its king's safety.
[[nodiscard]] Json structure_json(const Position& position);

/// The same in a line for each side, without the features that it lacks.
[[nodiscard]] std::string describe_structure(const Position& position);

}  // namespace rookery
