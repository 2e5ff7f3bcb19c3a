#include "support/chess.hpp"

namespace rookery {
namespace {

std::string_view ending(const Line& line, DrawRule rule = DrawRule::Auto) {
  const auto outcome = line.outcome(rule);
  return outcome ? name_of(outcome->termination) : "none";
}

TEST(Outcome, KnowsMateFromStalemate) {
  EXPECT_EQ(result_of(line_of(kStart, "f3 e5 g4 Qh4").outcome(DrawRule::Auto)), "0-1");
  EXPECT_EQ(ending(line_of("7k/5Q2/6K1/8/8/8/8/8 b - - 0 1")), "stalemate");
}

TEST(Repetition, EndsTheGameAtThreeOrAtFiveByTheRule) {
  const std::string round = "Nf3 Nf6 Ng1 Ng8 ";
  EXPECT_EQ(ending(line_of(kStart, round)), "none");
  const Line thrice = line_of(kStart, round + round);
  EXPECT_EQ(ending(thrice), "threefold");
  EXPECT_EQ(ending(thrice, DrawRule::Claim), "none");
  EXPECT_EQ(thrice.claimable(), Termination::Threefold);
  EXPECT_EQ(ending(line_of(kStart, round + round + round + round), DrawRule::Claim), "fivefold");
}

TEST(Repetition, TellsPositionsApartOnlyByRightsThatCanBeUsed) {
  const std::string shuffle = "d5 Kf1 Kh8 Ke1 Kg8 Kf1 Kh8 Ke1 Kg8";
  EXPECT_EQ(line_of("4q1k1/3p4/8/4P3/8/8/8/4K3 b - - 0 1", shuffle).occurrences(), 3)
      << "exd6 is pinned";
  EXPECT_EQ(line_of("q5k1/3p4/8/4P3/8/8/8/4K3 b - - 0 1", shuffle).occurrences(), 2);
  EXPECT_EQ(
      line_of("4k3/8/8/8/8/8/8/4K2R w K - 0 1", "Rh2 Kd8 Rh1 Ke8 Rh2 Kd8 Rh1 Ke8").occurrences(),
      2);
}

TEST(FiftyMoves, YieldsToMateOnTheLastMove) {
  EXPECT_EQ(ending(line_of("7k/8/6K1/8/8/8/8/R7 w - - 99 80", "Ra2")), "fifty-move");
  EXPECT_EQ(ending(line_of("7k/8/6K1/8/8/8/8/R7 w - - 99 80", "Ra8")), "checkmate");
  EXPECT_EQ(ending(line_of("7k/8/6K1/8/8/8/8/R7 w - - 148 99", "Ra2"), DrawRule::Claim), "none");
  EXPECT_EQ(ending(line_of("7k/8/6K1/8/8/8/8/R7 w - - 149 99", "Ra2"), DrawRule::Claim),
            "seventy-five-move");
  EXPECT_EQ(ending(line_of("7k/8/6K1/8/8/8/8/R7 w - - 149 99", "Ra8"), DrawRule::Claim),
            "checkmate");
}

TEST(CanMate, AsksWhetherAnySeriesOfLegalMovesMates) {
  const std::vector<std::pair<const char*, bool>> white_can_mate = {
      {"4k3/8/8/8/8/8/8/4K3", false},          {"4k3/8/8/8/8/8/8/1N2K3", false},
      {"4k3/8/8/8/8/8/8/1N2K1N1", true},       {"4k3/p7/8/8/8/8/8/1N2K3", true},
      {"2b1k3/8/8/8/8/8/8/1N2K3", true},       {"3qk3/8/8/8/8/8/8/1N2K3", false},
      {"r3k3/8/8/8/8/8/8/2B1K3", false},       {"4kb2/8/8/8/8/8/8/2B1K3", false},
      {"2b1k3/8/8/8/8/8/8/2B1K3", true},       {"4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3", false},
      {"4k3/8/8/p1p1p3/P1P1P3/8/8/4K3", true},
  };
  for (const auto& [placement, can] : white_can_mate)
    EXPECT_EQ(can_mate(position_of(placement), White), can) << placement;
}

TEST(DeadPosition, IsADrawUnderEitherRule) {
  EXPECT_EQ(ending(line_of("4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3"), DrawRule::Claim),
            "insufficient-material");
  EXPECT_EQ(ending(line_of("2b1k3/8/8/8/8/8/8/1N2K3")), "none");
}

}  // namespace
}  // namespace rookery
