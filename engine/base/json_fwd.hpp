#pragma once

#include <nlohmann/json_fwd.hpp>

namespace rookery {

/// Keeps keys in the order written, which is the order in which a model reads them.
using Json = nlohmann::ordered_json;

}  // namespace rookery
