#include "connect4/wording.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "connect4/notation.hpp"

namespace rookery::connect4 {

std::string diagram(const Grid& grid) {
  std::vector<std::string> lines = rows_of(grid);
  lines.push_back(join(column_names(kFloor), ""));
  for (std::string& line : lines) {
    for (std::size_t gap = line.size() - 1; gap > 0; --gap) line.insert(gap, 1, ' ');
  }
  return join(lines, "\n");
}

std::vector<std::string> safety_report(const Grid& grid) {
  const Color mover = grid.turn();
  const std::string_view own = kTerms.sides[mover];
  const std::string_view other = kTerms.sides[~mover];
  const auto columns = [](Cells cells) { return join(column_names(cells), " or "); };
  std::vector<std::string> report;
  if (const Cells wins = grid.wins_at_once(mover); wins != 0)
    report.push_back(fmt::format("{} can connect four in column {}.", own, columns(wins)));
  if (const Cells losses = grid.wins_at_once(~mover); losses != 0)
    report.push_back(fmt::format("{} threatens four in column {}.", other, columns(losses)));
  if (const Cells gifts = grid.gifts_to(~mover) & ~grid.wins_at_once(mover); gifts != 0) {
    report.push_back(fmt::format("If {} plays column {}, {} connects four on top of it.", own,
                                 columns(gifts), other));
  }
  return report;
}

}  // namespace rookery::connect4
