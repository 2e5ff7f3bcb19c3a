#include "arena/text_table.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.hpp"

namespace rookery {

std::string text_table(const std::vector<std::vector<std::string>>& rows) {
  std::vector<std::string> lines(rows.size());
  for (std::size_t column = 0; column < rows[0].size(); ++column) {
    std::size_t width = 0;
    for (std::size_t row = 1; row < rows.size(); ++row)
      width = std::max(width, character_count(rows[row][column]));
    if (width == 0) continue;
    width = std::max(width, character_count(rows[0][column]));
    for (std::size_t row = 0; row < rows.size(); ++row) {
      lines[row] += column == 0 ? fmt::format("{:<{}}", rows[row][column], width)
                                : fmt::format("  {:>{}}", rows[row][column], width);
    }
  }
  std::string table;
  for (const std::string& line : lines) table.append(trim(line)).append("\n");
  return table;
}

}  // namespace rookery
