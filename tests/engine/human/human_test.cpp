#include "human/glicko.hpp"
#include "human/opponent.hpp"
#include "search/searcher.hpp"
#include "study/starter.hpp"
#include "support/chess.hpp"

namespace rookery::human {
namespace {

using testing::Each;
using testing::Lt;

std::span<const unsigned char> shipped_bytes() {
  const std::string_view bytes = starter_asset("policy");
  return {reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size()};
}

Prediction prediction_for(const Line& line, int rating) {
  static const PolicyNet kNet = PolicyNet::read(shipped_bytes()).value();
  const std::vector<Impression> impressions = first_impressions(kNet, line, rating);
  TimelessHost host;
  return predict(impressions, Searcher(1).search(calculation_for(line, impressions), host), rating);
}

double chance_of(const Line& line, std::string_view move, int rating) {
  return prediction_for(line, rating).of(must(read_move(line.position(), move))).probability;
}

TEST(PolicyNet, RefusesAFileOfAnotherLength) {
  EXPECT_FALSE(PolicyNet::read(shipped_bytes().subspan(1)));
  EXPECT_FALSE(PolicyNet::read({}));
}

TEST(Inputs, StayWithinTheNetsRowsThroughRandomGames) {
  Evaluator evaluator(network::small_net());
  for (int seed = 0; seed < 12; ++seed) {
    const Line game = random_game(seed);
    for (std::size_t plies = 0; plies < game.moves().size(); ++plies) {
      const Inputs inputs = inputs_of(game.prefix(plies), evaluator);
      ASSERT_THAT(inputs.position_rows, Each(Lt(kPositionRows)));
      ASSERT_THAT(inputs.move_rows, Each(Lt(kMoveRows)));
    }
  }
}

TEST(Prediction, SharesAllProbabilityAmongTheLegalMoves) {
  // The position with the most moves that is known, and one with a single move.
  for (const auto& [fen, moves] :
       {std::pair("R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1", 218U),
        std::pair("k7/8/8/8/8/8/1q6/K7 w - - 0 1", 1U)}) {
    const Prediction prediction = prediction_for(line_of(fen), 1500);
    double total = 0;
    for (const Prediction::Option& option : prediction.options) total += option.probability;
    EXPECT_EQ(prediction.options.size(), moves);
    EXPECT_NEAR(total, 1, 1e-9);
  }
}

TEST(Prediction, OpensAsPeopleDo) {
  for (const int rating : {600, 1500, 2400}) {
    EXPECT_GT(chance_of(Line(), "e4", rating) + chance_of(Line(), "d4", rating), 0.75);
    EXPECT_GT(chance_of(Line(), "e4", rating), chance_of(Line(), "d4", rating));
  }
  const Line king_pawn = line_of(kStart, "e4");
  EXPECT_GT(chance_of(king_pawn, "c5", 2200), 2 * chance_of(king_pawn, "c5", 800));
}

TEST(Prediction, HasBeginnersFallForTheScholarsMateFarMoreOften) {
  const Line line = line_of(kStart, "e4 e5 Qh5 Nc6 Bc4");
  EXPECT_GT(chance_of(line, "Nf6", 600), 0.03);
  EXPECT_LT(chance_of(line, "Nf6", 2200), 0.005);
}

TEST(Opponent, NeverStalematesWhenItIsWinning) {
  const Line line = line_of("k7/8/1K6/8/8/8/8/2Q5 w - - 0 1");
  const Prediction prediction = prediction_for(line, 600);
  Random random(1);
  for (int draw = 0; draw < 2000; ++draw) {
    const Position after = line.position().after(choose_move(line, prediction, random));
    ASSERT_TRUE(after.in_check() || count_legal_moves(after) > 0);
  }
}

TEST(Opponent, DoesNotMissAMateInOneTwice) {
  const Line line = line_of("6k1/5ppp/p7/8/8/8/5PPP/3R2K1 w - - 0 30", "h3 a5");
  const Prediction prediction = prediction_for(line, 600);
  Random random(1);
  for (int draw = 0; draw < 200; ++draw)
    ASSERT_EQ(to_san(line.position(), choose_move(line, prediction, random)), "Rd8#");
}

TEST(Opponent, ThinksLongerOverAChoiceThanOverARecaptureAndKeepsItsFlag) {
  const std::string opening = "d4 d5 c4 e6 Nc3 Nf6 Bg5 Be7 e3 O-O Nf3 h6 Bh4 b6 Be2 Bb7 ";
  const auto total_time = [](const Line& line, const std::optional<TimeLeft>& clock) {
    const Prediction prediction = prediction_for(line, 1500);
    Random random(1);
    Milliseconds total = 0;
    for (int draw = 0; draw < 100; ++draw) total += thinking_time(line, prediction, clock, random);
    return total;
  };
  const Line choice = line_of(kStart, opening + "O-O Nbd7");
  EXPECT_GT(total_time(choice, {}), 2 * total_time(line_of(kStart, opening + "Bxf6"), {}));
  EXPECT_LE(total_time(choice, TimeLeft{800, 30'000}), 100 * 100);
}

// The example in Glickman's description of the system, which rates the three games as one period.
TEST(Glicko, ComesNearItsAuthorsExample) {
  const Glicko after = Glicko{1500, 200}
                           .after_game({1400, 30}, 1)
                           .after_game({1550, 100}, 0)
                           .after_game({1700, 300}, 0);
  EXPECT_NEAR(after.rating, 1464, 1);
  EXPECT_NEAR(after.deviation, 151.4, 1);
  EXPECT_GT(after.after_pause(100).deviation, after.deviation + 10);
}

}  // namespace
}  // namespace rookery::human
