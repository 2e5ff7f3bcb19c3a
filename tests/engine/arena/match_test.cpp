#include "arena/match.hpp"

#include <gtest/gtest.h>

#include "base/random.hpp"

namespace rookery {
namespace {

TEST(Elo, FollowsTheLogisticCurve) {
  EXPECT_NEAR(elo_from_score(0.75), 190.85, 0.01);
  EXPECT_NEAR(elo_from_score(1.0 / 11), -400, 0.01);
}

TEST(Match, PlaysEachOpeningWithBothColours) {
  Match match(2);
  std::string order;
  while (const auto pairing = match.next()) {
    order += std::to_string(pairing->opening) + std::string(name_of(pairing->first_player)) + " ";
    match.record(*pairing, {Termination::Checkmate, White});
  }
  EXPECT_EQ(order, "0white 0black 1white 1black ");
  EXPECT_EQ(match.standing().score(), 0.5);
}

TEST(Match, GivesIntervalsThatHoldTheTruthAbout95TimesIn100) {
  Random random(1);
  int held = 0;
  for (int trial = 0; trial < 1000; ++trial) {
    Match match(50);
    while (const auto pairing = match.next()) {
      const double roll = random.fraction();  // Half won and three tenths drawn: 65%.
      const Color winner = roll < 0.5 ? pairing->first_player : ~pairing->first_player;
      match.record(*pairing, roll >= 0.7 ? Outcome{Termination::Stalemate}
                                         : Outcome{Termination::Checkmate, winner});
    }
    const EloEstimate estimate = *match.standing().elo;
    held += int(estimate.low < 107.5 && 107.5 < estimate.high);
  }
  EXPECT_NEAR(held, 950, 25);
}

}  // namespace
}  // namespace rookery
