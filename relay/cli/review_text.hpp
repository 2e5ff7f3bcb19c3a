#pragma once

#include <string>

#include "base/json_fwd.hpp"

/// Reviews and reports for a person at a terminal.
namespace rookery::cli {

[[nodiscard]] std::string review_text(const Json& review);
[[nodiscard]] std::string report_text(const Json& report);

}  // namespace rookery::cli
