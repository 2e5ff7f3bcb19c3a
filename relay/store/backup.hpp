#pragma once

#include <string>
#include <vector>

#include "host/files.hpp"

namespace rookery {

struct DatabaseCheck {
  int whole_games = 0;
  /// A sentence for each game that cannot be replayed, and for damage to the file itself.
  std::vector<std::string> damage;
};

/// Checks a database's pages and replays each of its games.
[[nodiscard]] Result<DatabaseCheck> check_database(const Path& path);

/// Copies a database as it is at one moment, even while a relay writes to it, and checks the copy.
/// What is damaged is copied too. The copy appears only once it is complete, and never in place of
/// another file.
[[nodiscard]] Result<DatabaseCheck> copy_database(const Path& from, const Path& to);

}  // namespace rookery
