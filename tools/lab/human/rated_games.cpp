#include "rated_games.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "notation/move_reader.hpp"
#include "table_file.hpp"

namespace rookery::lab {
namespace {

constexpr int kFirstLaterYear = 2020;
constexpr std::size_t kGamesPerBenchmarkGame = 20;

/// Of "600+5". A game by correspondence has no such control.
int seconds_of(std::string_view control) {
  const std::vector<std::string_view> parts = split(control, '+');
  const auto base = parts.size() == 2 ? parse_integer<int>(parts[0]) : std::nullopt;
  return base ? *base + 40 * parse_integer<int>(parts[1]).value_or(0) : 86'400;
}

}  // namespace

Line Decision::line(std::size_t plies) const {
  const std::size_t first = ply - std::min(ply, plies);
  Position start;
  for (std::size_t index = 0; index < first; ++index) start.make(game->moves[index]);
  Line line(start);
  for (std::size_t index = first; index < ply; ++index) line.play(game->moves[index]);
  return line;
}

Result<std::vector<RatedGame>> read_rated_games(const std::string& path) {
  const auto rows = read_columns(path, {"white_elo", "black_elo", "year", "time_control", "moves"});
  if (!rows) return fail(rows.error());
  std::vector<RatedGame> games;
  std::size_t later_games = 0;
  for (const std::vector<std::string>& row : *rows) {
    const auto white = parse_integer<int>(row[0]);
    const auto black = parse_integer<int>(row[1]);
    const auto year = parse_integer<int>(row[2]);
    if (!white || !black || !year)
      return bad_request(fmt::format("Game {} lacks a rating or a year.", games.size() + 1));
    const bool is_old = *year < kFirstLaterYear;
    const std::size_t place = is_old ? RatedGame::Training : later_games++ % kGamesPerBenchmarkGame;
    games.push_back({legal_prefix({}, split_words(row[4])),
                     {*white, *black},
                     seconds_of(row[3]),
                     is_old,
                     RatedGame::Use(std::min<std::size_t>(place, RatedGame::Training))});
  }
  return games;
}

std::vector<Decision> decisions_for(RatedGame::Use use, const std::vector<RatedGame>& games,
                                    std::size_t first_ply) {
  std::vector<Decision> decisions;
  for (const RatedGame& game : games) {
    for (std::size_t ply = first_ply; game.use == use && ply < game.moves.size(); ++ply)
      decisions.push_back({&game, ply});
  }
  return decisions;
}

}  // namespace rookery::lab
