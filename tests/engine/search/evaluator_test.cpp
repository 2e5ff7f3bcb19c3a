#include "search/evaluator.hpp"

#include "support/chess.hpp"

namespace rookery {
namespace {

TEST(Evaluator, ScoresBothColoursAlike) {
  Evaluator evaluator;
  for_random_positions(10, [&](const Position& position) {
    rookery::Setup mirror{.turn = ~position.turn()};
    for (const Square square : position.occupied()) {
      mirror.board[square.seen_by(Black).index] = {~position.at(square).color(),
                                                   position.at(square).role()};
    }
    ASSERT_EQ(evaluator.evaluate(position), evaluator.evaluate(*Position::from_setup(mirror)))
        << to_fen(position);
  });
}

TEST(Evaluator, UpdatesWithEveryKernelToWhatThePlainOneFindsAfresh) {
  const std::vector<network::Kernels> all = network::available_kernels();
  for (const network::Kernels& kernels : all) {
    Evaluator updated(kernels);
    for_random_positions(10, [&](const Position& position) {
      ASSERT_EQ(updated.evaluate(position), Evaluator(all.front()).evaluate(position))
          << kernels.name << ": " << to_fen(position);
    });
  }
}

TEST(Evaluator, ValuesThePiecesInTheirUsualOrder) {
  Evaluator evaluator;
  std::vector<Score> odds;
  for (const char* rank : {"rnbqkbnr", "r1bqkbnr", "1nbqkbnr", "rnb1kbnr"})
    odds.push_back(evaluator.evaluate(
        position_of(rank + std::string("/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w"))));
  EXPECT_LT(std::abs(odds[0]), 100);
  EXPECT_GT(odds[1], 300);
  EXPECT_TRUE(std::is_sorted(odds.begin(), odds.end()));
}

}  // namespace
}  // namespace rookery
