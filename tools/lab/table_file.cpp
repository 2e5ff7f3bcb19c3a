#include "table_file.hpp"

#include <algorithm>
#include <array>
#include <memory>

#include <fmt/format.h>
#include <zlib.h>

#include "base/text.hpp"

namespace rookery::lab {
namespace {

Result<std::string> read_gzipped(const std::string& path) {
  const std::unique_ptr<gzFile_s, int (*)(gzFile)> file(gzopen(path.c_str(), "rb"), gzclose);
  std::string text;
  std::array<char, 65536> chunk{};
  int count = 0;
  while ((count = gzread(file.get(), chunk.data(), chunk.size())) > 0)
    text.append(chunk.data(), std::size_t(count));
  if (count < 0) return bad_request(fmt::format("Cannot read {}.", path));
  return text;
}

}  // namespace

Result<std::vector<std::vector<std::string>>> read_columns(
    const std::string& path, const std::vector<std::string_view>& names) {
  const auto text = read_gzipped(path);
  if (!text) return fail(text.error());
  const std::vector<std::string_view> lines = split(*text, '\n');
  const std::vector<std::string_view> heads = split(trim(lines.empty() ? "" : lines[0]), '\t');
  std::vector<std::size_t> columns;
  for (const std::string_view name : names) {
    columns.push_back(std::size_t(std::ranges::find(heads, name) - heads.begin()));
    if (columns.back() == heads.size())
      return bad_request(fmt::format("{} has no column of {}.", path, name));
  }
  std::vector<std::vector<std::string>> rows;
  for (std::size_t line = 1; line < lines.size(); ++line) {
    const std::vector<std::string_view> cells = split(trim(lines[line]), '\t');
    if (cells.size() <= std::ranges::max(columns)) continue;
    std::vector<std::string>& row = rows.emplace_back();
    for (const std::size_t column : columns) row.emplace_back(cells[column]);
  }
  return rows;
}

}  // namespace rookery::lab
