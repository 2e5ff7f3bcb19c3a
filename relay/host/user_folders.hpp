#pragma once

#include "host/environment.hpp"

/// Where a user's files are kept, unless a setting names another place.
namespace rookery {

/// The seat file, and the database and log of a relay that `rookery mcp` starts.
[[nodiscard]] Path home_folder(const Environment& environment);
/// Where `name` is, which is the database or a file of an arena.
[[nodiscard]] Path data_file(const Environment& environment, const Path& name);
/// The TOML file that is read when CHESS_CONFIG names none.
[[nodiscard]] Path usual_config_file(const Environment& environment);

}  // namespace rookery
