#pragma once

#include "store/database.hpp"

namespace rookery {

inline constexpr int kSchemaVersion = 6;

/// 0 for an empty database. Another program's is refused, and so is a newer Rookery's.
[[nodiscard]] Result<int> schema_version(Database& database);

/// Brings the database up to date, wholly or not at all.
[[nodiscard]] Result<> migrate(Database& database);

}  // namespace rookery
