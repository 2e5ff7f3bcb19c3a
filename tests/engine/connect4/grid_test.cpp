#include <unordered_map>

#include "base/random.hpp"
#include "connect4/notation.hpp"
#include "connect4/wording.hpp"
#include "support/chess.hpp"
#include "support/plain_grid.hpp"

namespace rookery::connect4 {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Grid after_columns(std::string_view columns) {
  Grid grid;
  for (const char column : columns) grid = grid.after(must(read_move(grid, {&column, 1})));
  return grid;
}

std::uint64_t count_games(const Grid& grid, int depth) {
  if (grid.outcome()) return 0;
  if (depth == 1) return std::popcount(grid.landings());
  std::uint64_t games = 0;
  for (int column = 0; column < kColumns; ++column) {
    if (const Cells landing = grid.landing(column); landing != 0)
      games += count_games(grid.after(landing), depth - 1);
  }
  return games;
}

TEST(ConnectFour, CountsTheMovesThatAPlainImplementationDoes) {
  for (int depth = 1; depth <= 8; ++depth)
    EXPECT_EQ(count_games(Grid(), depth), PlainGrid().count_games(depth)) << depth;
}

TEST(ConnectFour, HasThePublishedNumbersOfPositions) {
  // Sequence A212693 of the OEIS.
  std::unordered_map<Cells, Grid> grids = {{0, Grid()}};
  for (const std::size_t expected : {7, 49, 238, 1120, 4263, 16422, 54859, 184275}) {
    for (const auto& entry : std::exchange(grids, {})) {
      for (int column = 0; column < kColumns && !entry.second.outcome(); ++column) {
        if (entry.second.landing(column) == 0) continue;
        const Grid next = entry.second.after(entry.second.landing(column));
        grids.emplace(next.key(), next);
      }
    }
    EXPECT_EQ(grids.size(), expected);
  }
}

TEST(ConnectFour, EndsRandomGamesWhereAPlainImplementationDoes) {
  Random random(1);
  int draws = 0;
  for (int game = 0; game < 2000; ++game) {
    Grid grid;
    for (PlainGrid plain; !grid.outcome();) {
      const int column = random.below(kColumns);
      ASSERT_EQ(grid.landing(column) != 0, plain.has_room(column));
      if (!plain.has_room(column)) continue;
      const bool wins = plain.would_win(column, plain.mover);
      ASSERT_EQ((grid.wins_at_once(grid.turn()) & column_cells(column)) != 0, wins);
      const Color mover = grid.turn();
      grid = grid.after(grid.landing(column));
      plain = plain.after(column);
      ASSERT_EQ(grid.outcome() == (Outcome{Termination::FourInARow, mover}), wins) << to_fen(grid);
    }
    ASSERT_EQ(must(parse_fen(to_fen(grid))).key(), grid.key());
    draws += int(grid.outcome() == Outcome{Termination::BoardFull});
  }
  EXPECT_GT(draws, 0);
}

TEST(ConnectFour, NamesWhatIsWrongWithAMove) {
  const Grid grid = after_columns("111111");
  for (const char* text : {"4", " 4 ", "Column 4", "col4"})
    EXPECT_EQ(must(read_move(grid, text)), cell_at(3, 0)) << text;
  for (const char* text : {"0", "8", "-1", "44", "4.5", "d", "e4", "column", ""})
    EXPECT_THAT(read_move(grid, text).error().message, HasSubstr("from 1 to 7")) << text;
  EXPECT_EQ(read_move(grid, "1").error().message, "Column 1 is full.");
  EXPECT_THAT(read_move(grid, "1").error().legal_moves, ElementsAre("2", "3", "4", "5", "6", "7"));
}

TEST(ConnectFour, NamesWhatIsWrongWithAPosition) {
  EXPECT_EQ(to_fen(must(parse_fen("7/7/7/7/7/...r..."))), "7/7/7/7/7/3R3 y");
  const std::vector<std::pair<const char*, const char*>> cases = {
      {"8/8/8/8/8/8/8/8 w - - 0 1", "six rows"},
      {"7/7/7/7/7/RYRYRYRYRYRYRY", "row 1 has 14 cells"},
      {"7/7/7/7/7/3K3", "only R, Y"},
      {"7/7/7/7/3R3/7", "nothing under it"},
      {"7/7/7/7/7/2RR3", "as many discs"},
      {"7/7/7/7/7/3R3 r", "Yellow is to move"},
      {"7/7/7/7/YYY4/RRRR2Y", "after the game's end"}};
  for (const auto& [fen, reason] : cases)
    EXPECT_THAT(parse_fen(fen).error().message, HasSubstr(reason)) << fen;
}

TEST(ConnectFour, ReportsWhatTheNextDiscCanDo) {
  EXPECT_THAT(safety_report(after_columns("44")), ElementsAre());
  EXPECT_THAT(safety_report(after_columns("22334")),
              ElementsAre("Red threatens four in column 1 or 5."));
  EXPECT_THAT(
      safety_report(after_columns("121212")),
      ElementsAre("Red can connect four in column 1.", "Yellow threatens four in column 2."));
  EXPECT_THAT(safety_report(must(parse_fen("7/7/7/7/YYY4/RRY2RR"))),
              ElementsAre("If Red plays column 4, Yellow connects four on top of it."));
}

}  // namespace
}  // namespace rookery::connect4
