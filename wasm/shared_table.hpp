#pragma once

#include "search/search_types.hpp"

namespace rookery {

/// The module's `sharedTable`, an Int32Array over memory that other workers have too; null while
/// it is unset. Its length is a power of two.
[[nodiscard]] SharedTable* scripted_shared_table();

}  // namespace rookery
