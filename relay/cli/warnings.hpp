#pragma once

#include <fmt/format.h>

#include "base/json.hpp"

namespace rookery::cli {

/// Prints the `warnings` of a tool's or a route's answer on standard error.
inline void print_warnings(const Json& answer) {
  for (const std::string& warning : answer.value("warnings", std::vector<std::string>()))
    fmt::print(stderr, "Warning: {}\n", warning);
}

}  // namespace rookery::cli
