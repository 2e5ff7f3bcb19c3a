#include "search/evaluator.hpp"

#include "support/chess.hpp"

namespace rookery {
namespace {

struct EachNet : testing::TestWithParam<std::string_view> {
  static const network::Network& net() {
    return GetParam() == "small" ? network::small_net() : network::large_net();
  }
};
INSTANTIATE_TEST_SUITE_P(Evaluator, EachNet, testing::Values("small", "large"));

TEST_P(EachNet, ScoresBothColoursAlike) {
  Evaluator evaluator(net());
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

TEST_P(EachNet, UpdatesWithEveryKernelToWhatThePlainOneFindsAfresh) {
  const std::vector<network::Kernels> all = network::available_kernels();
  for (const network::Kernels& kernels : all) {
    Evaluator updated(net(), kernels);
    for_random_positions(10, [&](const Position& position) {
      ASSERT_EQ(updated.evaluate(position), Evaluator(net(), all.front()).evaluate(position))
          << kernels.name << ": " << to_fen(position);
    });
  }
}

TEST_P(EachNet, ValuesThePiecesInTheirUsualOrder) {
  Evaluator evaluator(net());
  std::vector<Score> odds;
  for (const char* rank : {"2rq1nk1", "2rq2k1", "3q1nk1", "2r2nk1"})
    odds.push_back(
        evaluator.evaluate(position_of(rank + std::string("/pp3ppp/8/8/8/8/PP3PPP/2RQ1NK1 w"))));
  EXPECT_LT(std::abs(odds[0]), 100);
  EXPECT_GT(odds[1], 300);
  EXPECT_TRUE(std::is_sorted(odds.begin(), odds.end()));
}

TEST(Network, RefusesAFileThatIsCutShortOrGoesOn) {
  const std::span whole = network::small_net_bytes();
  std::vector<unsigned char> bytes(whole.begin(), whole.end());
  EXPECT_TRUE(network::Network::read(bytes));
  EXPECT_FALSE(network::Network::read(whole.first(whole.size() - 1)));
  EXPECT_FALSE(network::Network::read({}));
  bytes.push_back(0);
  EXPECT_FALSE(network::Network::read(bytes));
}

}  // namespace
}  // namespace rookery
