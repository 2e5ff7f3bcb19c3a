#include "search/uci_text.hpp"

#include "support/chess.hpp"

namespace rookery {
namespace {

TEST(ReportReader, KeepsEveryLineWhenASearchIsCutShortInANewRanking) {
  uci::ReportReader reader{Position()};
  const auto lines = [&] { return uci::info_lines(Position(), reader.report()); };
  reader.read("info depth 8 multipv 1 score cp 30 pv e2e4");
  reader.read("info depth 8 multipv 2 score cp 20 pv d2d4");
  reader.read("info depth 9 multipv 1 score cp 35 pv d2d4 d7d5");
  reader.read("info depth 9 multipv 2 score cp 25 upperbound pv e2e4");
  EXPECT_THAT(lines(), testing::ElementsAre(
                           "info depth 8 multipv 1 score cp 30 nodes 0 nps 0 time 0 pv e2e4",
                           "info depth 8 multipv 2 score cp 20 nodes 0 nps 0 time 0 pv d2d4"));
  reader.read("info depth 9 multipv 2 score cp 15 pv e2e4");
  EXPECT_THAT(lines(), testing::ElementsAre(
                           "info depth 9 multipv 1 score cp 35 nodes 0 nps 0 time 0 pv d2d4 d7d5",
                           "info depth 9 multipv 2 score cp 15 nodes 0 nps 0 time 0 pv e2e4"));
}

}  // namespace
}  // namespace rookery
