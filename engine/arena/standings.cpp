#include "arena/standings.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "base/text.hpp"

namespace rookery {
namespace {

using Row = std::vector<std::string>;

void count(Standing& standing, const Tournament::Entry& entry, Color side) {
  ++standing.games_begun;
  standing.effort.usage += entry.efforts[side].usage;
  standing.effort.time += entry.efforts[side].time;
  standing.effort.moves += entry.efforts[side].moves;
  standing.effort.moves_by_others += entry.efforts[side].moves_by_others;
  if (entry.is_forfeit() && entry.outcome->winner)
    ++(entry.outcome->winner == side ? standing.wins_by_forfeit : standing.forfeits);
  if (!entry.is_played_result()) return;
  for (Scoreline* tally : {&standing.tally, &standing.against[entry.players[~side]]})
    ++(!entry.outcome->winner          ? tally->draws
       : entry.outcome->winner == side ? tally->wins
                                       : tally->losses);
}

/// Empty where there is no bound.
std::string whole(double rating) {
  return std::isfinite(rating) ? std::to_string(std::lround(rating)) : "";
}

std::string interval_of(const Standing& standing) {
  if (!standing.rating) return "";
  if (standing.is_anchor()) return "anchor";
  const std::string low = whole(standing.rating->low);
  const std::string high = whole(standing.rating->high);
  if (low.empty()) return high.empty() ? "unknown" : "below " + high;
  return high.empty() ? "above " + low : low + " to " + high;
}

/// What follows the rating in both forms.
void add_figures(Row& cells, const Standing& standing) {
  const auto& [wins, draws, losses] = standing.tally;
  const Usage& usage = standing.effort.usage;
  for (const int number :
       {wins, draws, losses, standing.forfeits, standing.wins_by_forfeit, usage.illegal_tries})
    cells.push_back(std::to_string(number));
  cells.insert(cells.end(), {std::to_string(standing.tokens_per_game()),
                             fmt::format("{:.2f}", standing.seconds_per_move()),
                             usage.cost ? fmt::format("{:.4f}", *usage.cost) : ""});
}

std::string as_text_cell(std::string_view text) {
  // Spreadsheets run what starts with one of the first four, and turn "1-0" into a date.
  const bool is_misread =
      std::string_view("=+-@").find(text[0]) != std::string_view::npos || is_digit(text[0]);
  std::string cell = is_misread ? "\"'" : "\"";
  for (const char c : text) cell.append(c == '"' ? 2 : 1, c);
  return cell + '"';
}

}  // namespace

std::vector<Standing> standings_of(const ArenaPlan& plan, const Tournament& tournament) {
  std::vector<Standing> standings;
  standings.reserve(plan.entrants.size());
  for (const Seat& seat : plan.entrants)
    standings.push_back({standings.size(),
                         seat.name,
                         tournament.ratings()[standings.size()],
                         {},
                         std::vector<Scoreline>(plan.entrants.size())});
  for (const auto& [game, entry] : tournament.entries()) {
    for (const Color side : kColors) count(standings[entry.players[side]], entry, side);
  }
  for (Standing& standing : standings) {
    if (standing.tally.games() == 0 && !standing.is_anchor()) standing.rating.reset();
  }
  if (plan.format == Format::Rating)
    std::erase_if(standings, [](const Standing& standing) {
      return standing.entrant > 0 && standing.games_begun == 0;
    });
  std::stable_sort(standings.begin(), standings.end(), [](const Standing& a, const Standing& b) {
    return a.rating && (!b.rating || a.rating->elo > b.rating->elo);
  });
  return standings;
}

std::string standings_table(const std::vector<Standing>& standings) {
  std::vector<Row> rows = {{"Player", "Elo", "95%", "Won", "Drawn", "Lost", "Forfeited",
                            "Won by forfeit", "Illegal", "Tokens/game", "s/move", "Cost"}};
  for (const Standing& standing : standings)
    add_figures(
        rows.emplace_back(Row{standing.name, standing.rating ? whole(standing.rating->elo) : "",
                              interval_of(standing)}),
        standing);
  std::vector<std::size_t> widths(rows[0].size());
  for (const Row& row : rows) {
    for (std::size_t column = 0; column < row.size(); ++column)
      widths[column] = std::max(widths[column], character_count(row[column]));
  }
  std::string table;
  for (const Row& row : rows) {
    std::string line = fmt::format("{:<{}}", row[0], widths[0]);
    for (std::size_t column = 1; column < row.size(); ++column)
      line += fmt::format("  {:>{}}", row[column], widths[column]);
    table.append(trim(line)).append("\n");
  }
  return table;
}

std::string standings_csv(const std::vector<Standing>& standings) {
  // Without the byte-order mark, Excel reads it in the system's code page.
  std::string csv =
      "\ufeffplayer,elo,elo_low,elo_high,wins,draws,losses,forfeits,wins_by_forfeit,illegal_tries,"
      "tokens_per_game,seconds_per_move,cost\r\n";
  for (const Standing& standing : standings) {
    const auto [elo, low, high] = standing.rating.value_or(EloEstimate{NAN, NAN, NAN});
    Row cells = {as_text_cell(standing.name), whole(elo), whole(low), whole(high)};
    add_figures(cells, standing);
    csv += join(cells, ",") + "\r\n";
  }
  return csv;
}

}  // namespace rookery
