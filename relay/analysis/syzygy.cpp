#include "analysis/syzygy.hpp"

#include <fmt/format.h>

namespace rookery {

Result<Tablebases::Entry, std::string> Syzygy::probe(const Position& position) {
  if (!is_built_in()) return fail(std::string(kNotBuiltIn));
  if (!files_.damaged.empty())
    return fail(fmt::format("The file {} is damaged, so no table is in use.", files_.damaged[0]));
  const int pieces = position.occupied().count();
  const std::string table = table_of(position);
  if (files_.files.count(table + ".rtbw") == 0) {
    if (pieces <= files_.most_pieces) return fail(fmt::format("The table {} is missing.", table));
    return fail(fmt::format("The position has {} pieces, and the tables here cover {}.", pieces,
                            files_.most_pieces));
  }
  const auto result = wdl(position);
  if (!result) return fail(fmt::format("A table that {} leads to is missing.", table));
  return Entry{*result, dtz(position)};
}

TablebaseFiles Syzygy::diagnostics() const {
  return {files_.files.size(), files_.most_pieces, files_.missing_folders.size(),
          files_.missing,      files_.unpaired,    files_.damaged};
}

}  // namespace rookery
