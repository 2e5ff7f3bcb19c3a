#include "review/judgement.hpp"

#include <gtest/gtest.h>

#include "review/evaluation.hpp"

namespace rookery {
namespace {

constexpr Score kMateInOne = kMate - 1;
constexpr Score kMateInThree = kMate - 5;

std::string_view label(Score best, Score played) {
  return name_of(judge(best, played).classification);
}

// From level, Lichess's 0.1, 0.2 and 0.3 fall at 54.5, 110.1 and 168.1 centipawns.
TEST(Judgement, FollowsLichessThresholds) {
  EXPECT_EQ(label(0, 0), "best");
  EXPECT_EQ(label(0, -54), "good");
  EXPECT_EQ(label(0, -55), "inaccuracy");
  EXPECT_EQ(label(0, -111), "mistake");
  EXPECT_EQ(label(0, -169), "blunder");
  EXPECT_EQ(label(1500, 1200), "excellent");
}

TEST(Judgement, KeepsMatesApartFromCentipawns) {
  EXPECT_EQ(label(kMateInOne, kMateInThree), "excellent");
  EXPECT_EQ(label(kMateInOne, 300), "blunder");
  EXPECT_EQ(label(kMateInOne, 800), "mistake");
  EXPECT_EQ(label(0, -kMateInThree), "blunder");
  EXPECT_EQ(label(-1000, -kMateInThree), "inaccuracy");
  EXPECT_EQ(judge(kMateInOne, 300).centipawn_loss, std::nullopt);
}

TEST(Evaluation, IsShownFromWhitesSide) {
  EXPECT_EQ(Evaluation(5, Black).display(), "-0.05");
  EXPECT_EQ(Evaluation(kMateInThree, White).display(), "M3");
  EXPECT_EQ(Evaluation(kMateInThree, Black).mate_in(), -3);
  EXPECT_EQ(Evaluation(kMateInOne, Black).a_ply_later().display(), "0-1");
}

}  // namespace
}  // namespace rookery
