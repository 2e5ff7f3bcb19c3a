#pragma once

#include <string>
#include <vector>

namespace rookery {

/// For a terminal. The first column is flush left and the others flush right; one that has nothing
/// below its heading is left out.
[[nodiscard]] std::string text_table(const std::vector<std::vector<std::string>>& rows);

}  // namespace rookery
