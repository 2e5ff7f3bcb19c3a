#pragma once

#include <string>
#include <vector>

#include "base/result.hpp"

namespace rookery::lab {

/// The named columns of each row of a table with tabs, gzipped or not.
[[nodiscard]] Result<std::vector<std::vector<std::string>>> read_columns(
    const std::string& path, const std::vector<std::string_view>& names);

}  // namespace rookery::lab
