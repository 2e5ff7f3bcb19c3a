#pragma once

#include "analysis/archive.hpp"
#include "base/clock.hpp"
#include "store/database.hpp"

namespace rookery {

/// Does what `Archive::put` asks, and keeps the analyses and checkpoints within their limit.
[[nodiscard]] Result<> write_to_archive(Database& database, Shelf shelf, const std::string& key,
                                        const std::string& text, Milliseconds now);

}  // namespace rookery
