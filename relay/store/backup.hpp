#pragma once

#include "host/files.hpp"

namespace rookery {

/// Checks a database's pages and replays each of its games. Returns their number.
[[nodiscard]] Result<int> check_database(const Path& path);

/// Copies a database as it is at one moment, even while a relay writes to it. The copy appears only
/// once it is whole and checked, and never in place of another file. Returns its number of games.
[[nodiscard]] Result<int> copy_database(const Path& from, const Path& to);

}  // namespace rookery
