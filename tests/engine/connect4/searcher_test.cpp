#include "connect4/searcher.hpp"

#include "connect4/notation.hpp"
#include "support/chess.hpp"
#include "support/plain_grid.hpp"

namespace rookery::connect4 {
namespace {

struct Sample {
  Grid grid;
  PlainGrid plain;
};

/// Random discs, none of which makes four.
Sample sample_with(int discs, Random& random) {
  Sample sample;
  for (int tries = 0; sample.grid.count() < discs; ++tries) {
    if (tries == 400) return sample_with(discs, random);
    const int column = random.below(kColumns);
    if (sample.plain.has_room(column) && !sample.plain.would_win(column, sample.plain.mover))
      sample = {sample.grid.after(sample.grid.landing(column)), sample.plain.after(column)};
  }
  return sample;
}

int column_chosen(const Grid& grid, double level, std::uint64_t seed) {
  Searcher searcher(grid, level, seed);
  while (searcher.step()) continue;
  return column_of(searcher.choice());
}

bool can_win(const PlainGrid& plain, int player) {
  for (int column = 0; column < kColumns; ++column) {
    if (plain.would_win(column, player)) return true;
  }
  return false;
}

TEST(ConnectFourSearcher, MissesAWinOrABlockOnlyAtLevelOne) {
  Random random(2);
  int beginners_misses = 0;
  for (int found = 0; found < 500;) {
    const auto [grid, plain] = sample_with(5 + random.below(36), random);
    const int player = can_win(plain, plain.mover) ? plain.mover : -plain.mover;
    if (!can_win(plain, player)) continue;
    ++found;
    for (const double level : {1.01, 2.0, 3.5, 5.0, 8.0, 10.0})
      ASSERT_TRUE(plain.would_win(column_chosen(grid, level, random.next()), player))
          << to_fen(grid);
    beginners_misses += int(!plain.would_win(column_chosen(grid, 1, random.next()), player));
  }
  EXPECT_GT(beginners_misses, 50);
}

TEST(ConnectFourSearcher, PlaysEndingsPerfectlyAtFullStrength) {
  Random random(3);
  int chances_to_err = 0;
  while (chances_to_err < 20) {
    const auto [grid, plain] = sample_with(30, random);
    if (can_win(plain, 1) || can_win(plain, -1)) continue;
    const int value = plain.value();
    ASSERT_EQ(plain.value_of(column_chosen(grid, 10, 0)), value) << to_fen(grid);
    chances_to_err += int(plain.value_of(column_chosen(grid, 2, random.next())) != value);
  }
}

// Allis and Allen each showed in 1988 that only the middle column wins.
TEST(ConnectFourSearcher, OpensInTheMiddle) {
  EXPECT_EQ(column_chosen(Grid(), 10, 0), 3);
}

}  // namespace
}  // namespace rookery::connect4
