#pragma once

#include <optional>
#include <string>

#include "host/files.hpp"

/// The key that a relay makes for its operator if it is given none. It lies beside the database,
/// where the command line on the same machine finds it.
namespace rookery {

[[nodiscard]] std::optional<std::string> read_operator_key(const Path& database);
/// One that cannot be kept lasts until the relay stops, and a warning is logged.
[[nodiscard]] std::string read_or_make_operator_key(const Path& database);

}  // namespace rookery
