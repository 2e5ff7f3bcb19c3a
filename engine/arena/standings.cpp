#include "arena/standings.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "arena/text_table.hpp"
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
  if (!entry.has_result()) return;
  const auto add_to = [&](Scoreline& tally) {
    const std::optional<Color>& winner = entry.outcome->winner;
    ++(!winner ? tally.draws : winner == side ? tally.wins : tally.losses);
  };
  add_to(standing.tally);
  if (entry.players[~side] != Tournament::kPuzzle) add_to(standing.against[entry.players[~side]]);
}

/// Of two with the same rating, the one with fewer forfeits.
bool ranks_above(const Standing& a, const Standing& b) {
  if (!a.rating || !b.rating) return a.rating.has_value();
  return std::pair(std::lround(a.rating->elo), b.forfeits) >
         std::pair(std::lround(b.rating->elo), a.forfeits);
}

/// Empty where there is no figure.
std::string decimals(std::optional<double> figure, int places) {
  return figure ? fmt::format("{:.{}f}", *figure, places) : "";
}

std::string with_margin(std::optional<double> figure, std::optional<double> margin,
                        double scale = 1) {
  return fmt::format("{:.1f}", scale * figure.value_or(0)) +
         (margin ? fmt::format(" ± {:.1f}", scale * *margin) : "");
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
  cells.insert(cells.end(),
               {std::to_string(standing.tokens_per_game()),
                fmt::format("{:.2f}", standing.seconds_per_move()), decimals(usage.cost, 4)});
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

std::vector<Standing> standings_of(const Tournament& tournament,
                                   std::span<const PlayerQuality> qualities) {
  const ArenaPlan& plan = tournament.plan();
  std::vector<Standing> standings;
  standings.reserve(plan.entrants.size());
  for (const Seat& seat : plan.entrants)
    standings.push_back({standings.size(),
                         seat.name,
                         tournament.ratings()[standings.size()],
                         {},
                         std::vector<Scoreline>(plan.entrants.size())});
  for (const auto& [game, entry] : tournament.entries()) {
    for (const Color side : kColors) {
      if (entry.players[side] != Tournament::kPuzzle)
        count(standings[entry.players[side]], entry, side);
    }
  }
  for (Standing& standing : standings) {
    if (standing.tally.games() == 0 && !standing.is_anchor()) standing.rating.reset();
    if (!qualities.empty()) standing.quality = qualities[standing.entrant];
  }
  if (plan.format == Format::Rating)
    std::erase_if(standings, [](const Standing& standing) {
      return standing.entrant > 0 && standing.games_begun == 0;
    });
  std::stable_sort(standings.begin(), standings.end(), ranks_above);
  return standings;
}

std::string describe_scale(const Tournament& tournament) {
  const bool is_chess = require_chess(tournament.plan().variant()).has_value();
  if (!tournament.is_anchored())
    return fmt::format(
        "No player of known strength plays, so Elo is only relative to the anchor. Add {} to get "
        "ratings.",
        is_chess ? "one such as rated:1200" : "an engine level");
  return is_chess ? "Elo is on the scale of Rookery's rated opponents, which imitates Lichess's "
                    "rapid ratings. Random play is 0."
                  : "Elo is on the scale of Rookery's engine levels, where level 1 is 0.";
}

std::string standings_table(const std::vector<Standing>& standings, Format format) {
  const bool has_puzzles = format == Format::Puzzles;
  std::vector<Row> rows = {{"Player", "Elo", "95%", has_puzzles ? "Solved" : "Won", "Drawn",
                            has_puzzles ? "Failed" : "Lost", "Forfeited", "Won by forfeit",
                            "Illegal", has_puzzles ? "Tokens/puzzle" : "Tokens/game", "s/move",
                            "Cost"}};
  for (const Standing& standing : standings) {
    Row& row = rows.emplace_back(Row{
        standing.name, standing.rating ? whole(standing.rating->elo) : "", interval_of(standing)});
    add_figures(row, standing);
    for (std::size_t column = 0; has_puzzles && column < row.size(); ++column) {
      if (rows[0][column] == "Drawn" || rows[0][column] == "Won by forfeit") row[column].clear();
    }
  }
  return text_table(rows);
}

std::string quality_table(const std::vector<Standing>& standings) {
  std::vector<Row> rows = {{"Player", "Accuracy", "Opening", "Middlegame", "Endgame",
                            "Blunders in 100", "False claims"}};
  for (const Standing& standing : standings) {
    const auto& [overall, by_phase, claims_checked, claims_false] = standing.quality;
    if (overall.moves() == 0) continue;
    Row& row = rows.emplace_back(
        Row{standing.name, with_margin(overall.accuracy(), overall.accuracy_margin())});
    for (const Phase phase : kPhases) row.push_back(decimals(by_phase[phase].accuracy(), 1));
    row.push_back(with_margin(overall.blunder_rate(), overall.blunder_margin(), 100));
    row.push_back(claims_checked > 0 ? fmt::format("{} of {}", claims_false, claims_checked) : "");
  }
  return rows.size() > 1 ? text_table(rows) : "";
}

std::string standings_csv(const std::vector<Standing>& standings) {
  // Without the byte-order mark, Excel reads it in the system's code page.
  std::string csv =
      "\ufeffplayer,elo,elo_low,elo_high,wins,draws,losses,forfeits,wins_by_forfeit,illegal_tries,"
      "tokens_per_game,seconds_per_move,cost,accuracy,blunder_rate,claims_checked,claims_false\r\n";
  for (const Standing& standing : standings) {
    const auto [elo, low, high] = standing.rating.value_or(EloEstimate{NAN, NAN, NAN});
    Row cells = {as_text_cell(standing.name), whole(elo), whole(low), whole(high)};
    add_figures(cells, standing);
    const PlayerQuality& quality = standing.quality;
    cells.insert(
        cells.end(),
        {decimals(quality.overall.accuracy(), 1), decimals(quality.overall.blunder_rate(), 4),
         std::to_string(quality.claims_checked), std::to_string(quality.claims_false)});
    csv += join(cells, ",") + "\r\n";
  }
  return csv;
}

}  // namespace rookery
