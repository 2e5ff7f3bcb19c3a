#include "search/king_and_pawn.hpp"

#include "support/chess.hpp"

namespace rookery {
namespace {

// The published counts of this ending are for a pawn on the queen's wing: 62,480 wins with its
// owner to move, and 48,802 otherwise.
TEST(KingAndPawn, WinsAsOftenAsThePublishedTablesSay) {
  for (const Color owner : kColors) {
    ByColor<int> wins{};
    for (int code = 0; code < 2 * 64 * 64 * 48; ++code) {
      rookery::Setup setup{.turn = kColors[code % 2]};
      setup.board[Square::from_ordinal(code / 2 % 64).index] = {White, King};
      setup.board[Square::from_ordinal(code / 128 % 64).index] = {Black, King};
      setup.board[Square::from_ordinal(8 + code / 8192).index] = {owner, Pawn};
      const auto position = Position::from_setup(setup);
      if (position && pawn_wins(*position)) ++wins[setup.turn];
    }
    EXPECT_EQ(wins[owner], 2 * 62'480);
    EXPECT_EQ(wins[~owner], 2 * 48'802);
  }
}

}  // namespace
}  // namespace rookery
