#include "review/accuracy.hpp"

#include "support/chess.hpp"

namespace rookery {
namespace {

// Worked out from Lichess's published formulas, apart from our code.
TEST(MoveAccuracy, FollowsLichesssCurve) {
  EXPECT_NEAR(win_percent(100), 59.103, 0.001);
  EXPECT_EQ(win_percent(kMate - 3), win_percent(1000));
  EXPECT_EQ(move_accuracy(20, 30), 100);
  EXPECT_NEAR(move_accuracy(100, 0), 67.240, 0.001);
  EXPECT_EQ(move_accuracy(1000, -1000), 0);
}

TEST(Accuracy, IsHalfwayBetweenTheHarmonicAndTheWeightedMean) {
  Accuracy accuracy;
  EXPECT_EQ(accuracy.value(), std::nullopt);
  accuracy.add(100, 1);
  accuracy.add(25, 2);
  EXPECT_EQ(accuracy.value(), (40 + 50) / 2);
}

TEST(MoveWeights, AreTheSpreadOfTheLastPositionsWithinBounds) {
  const std::vector<double> weights = move_weights(std::vector<Score>{0, 0, 100, -1000});
  EXPECT_THAT(weights, ElementsAre(0.5, testing::DoubleNear(9.103 / 2, 0.001), 12));
}

}  // namespace
}  // namespace rookery
