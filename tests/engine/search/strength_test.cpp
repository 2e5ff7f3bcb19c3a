#include "search/strength.hpp"

#include <map>

#include "search/draw_offer.hpp"
#include "search/level_ratings.hpp"
#include "search/searcher.hpp"
#include "support/chess.hpp"

namespace rookery {
namespace {

/// How often the level plays each move, in 1,000 games.
std::map<std::string, int> choices_of(int level, const Line& line) {
  const Strength strength(level);
  SearchRequest request{line};
  strength.apply(request);
  TimelessHost host;
  const SearchReport report = Searcher(1).search(request, host);
  Random random(level);
  std::map<std::string, int> choices;
  for (int game = 0; game < 1000; ++game)
    ++choices[to_san(line.position(), strength.choose(line.position(), report, random).moves[0])];
  return choices;
}

TEST(Strength, LevelOneOftenOverlooksAFreeKnightAndLevelFiveDoesNot) {
  const Line line = line_of(kStart, "e4 Nf6 d3 Nxe4");
  EXPECT_LT(choices_of(1, line)["dxe4"], 600);
  EXPECT_EQ(choices_of(5, line)["dxe4"], 1000);
}

TEST(Strength, LevelOneNeverLeavesItsQueenToAPawn) {
  const auto choices = choices_of(1, line_of(kStart, "e4 e5 Qh5 g6"));
  EXPECT_GT(choices.size(), 3);
  for (const auto& [san, count] : choices) {
    EXPECT_EQ(san[0], 'Q');
    EXPECT_THAT((std::array{"Qxg6", "Qxh7", "Qh4", "Qg5", "Qh6", "Qf5"}), Not(Contains(san)));
  }
}

TEST(Strength, EveryHandicappedLevelVariesItsFirstMove) {
  for (int level = kWeakestLevel; level < kStrongestLevel; ++level)
    EXPECT_GT(choices_of(level, Line()).size(), 1) << level;
}

TEST(Strength, ARatingLiesBetweenTheLevelsAroundIt) {
  EXPECT_EQ(Strength::from_rating(0).level(), 1);
  EXPECT_EQ(Strength::from_rating((kLevelRatings[3] + kLevelRatings[4]) / 2).level(), 4.5);
  EXPECT_EQ(Strength::from_rating(kLevelRatings.back()).level(), 9);
  EXPECT_NEAR(*rating_on(kLevelRatings, Strength::from_rating(1500).level()), 1500, 0.001);
  EXPECT_EQ(rating_on(kLevelRatings, 10), std::nullopt);
}

TEST(DrawOffer, IsAcceptedOnlyInAnEndingWithNothingToPlayFor) {
  for (const char* level : {"8/8/3k4/r7/8/7R/4K3/8 w", "8/4k3/4p3/3bP3/3B4/4K3/8/8 b",
                            "3r2k1/5ppp/8/8/8/8/5PPP/4RK2 w"})
    EXPECT_TRUE(would_accept_draw(line_of(level), White)) << level;
  EXPECT_FALSE(would_accept_draw(Line(), Black));
  EXPECT_FALSE(would_accept_draw(line_of("4k3/8/8/8/8/8/PP6/4K3 b"), White));
}

}  // namespace
}  // namespace rookery
