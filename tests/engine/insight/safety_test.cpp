#include "insight/wording.hpp"
#include "play/game/preview.hpp"
#include "support/chess.hpp"

namespace rookery {
namespace {

std::vector<std::string> report(const char* fen, bool loose_pieces = false) {
  return safety_report(position_of(fen), White, loose_pieces);
}

TEST(Safety, IsSilentWhenAllIsWell) {
  EXPECT_THAT(report(kStart), IsEmpty());
  EXPECT_THAT(report("3r3k/8/8/3P4/4P3/8/8/K7 w"), IsEmpty());
}

TEST(Safety, NamesWhatCanBeWon) {
  EXPECT_THAT(report("3r3k/8/8/3N4/8/8/8/K7 w"),
              ElementsAre("Your Nd5 is hanging: attacked by Rd8, undefended"));
  EXPECT_THAT(report("7k/5p2/4p3/3N4/4P3/8/8/K7 w"),
              ElementsAre("Your Nd5 is attacked by a cheaper piece: pawn e6"));
  EXPECT_THAT(report("3r3k/3r4/8/3P4/8/8/2K5/3R4 w"),
              Contains("Your pawn d5 is hanging: attacked by Rd7, the exchange loses 1"));
}

TEST(Safety, WarnsOfAForkThatWins) {
  EXPECT_THAT(report("7k/8/8/8/1n6/8/8/R3K3 w"),
              ElementsAre("Opponent threatens a fork: Nc2+ attacks Ra1, Ke1"));
  EXPECT_THAT(report("7k/8/3p4/4p3/8/3B1N2/4P3/K7 w"), IsEmpty());
  EXPECT_THAT(report("7k/8/8/3pp3/8/3B1N2/4P3/K7 w"),
              Contains("Opponent threatens a fork: e4 attacks Bd3, Nf3"));
  EXPECT_THAT(brief_safety_report(position_of("7k/8/8/8/1n6/8/8/R3K3 w"), White),
              ElementsAre("fork threat: Nc2+"));
}

TEST(Safety, IsSilentOnAForkThatCanBeMet) {
  // The bishop takes the knight. The rook leaves with check, and then the other one.
  EXPECT_THAT(report("7k/8/8/8/1n6/8/8/R2BK3 w"), IsEmpty());
  EXPECT_THAT(report("7k/8/8/8/1n6/8/7K/R3R3 w"), IsEmpty());
}

TEST(Safety, CountsNoPinnedPieceAsADefender) {
  EXPECT_THAT(report("3rr2k/8/8/3N4/4P3/8/8/4K3 w"),
              ElementsAre("Your Nd5 is hanging: attacked by Rd8, undefended",
                          "Your pawn e4 is hanging: attacked by Re8, undefended",
                          "Your pawn e4 is pinned to the king by Re8"));
}

TEST(Safety, CountsNoPinnedPieceAsAnAttacker) {
  EXPECT_THAT(report("4k3/4n3/8/3B4/8/8/8/K3R3 w"),
              ElementsAre("Opponent's Ne7 is pinned to the king by Re1"));
}

TEST(Safety, CallsNoPoisonedPawnHanging) {
  // Nxd4 Nxd4 Qxd4 loses the queen to Bxh7+, and in the French to Bb5+.
  EXPECT_THAT(report("r1bq1rk1/pp2bppp/2n1pn2/8/3P4/2NB1N2/PP3PPP/R1BQ1RK1 w"), IsEmpty());
  EXPECT_THAT(report("r1b1kbnr/pp3ppp/1qn1p3/3pP3/3P4/3B1N2/PP3PPP/RNBQK2R w KQkq"), IsEmpty());
  EXPECT_THAT(report("r3kbnr/pp1b1ppp/1qn1p3/3pP3/3P4/3B1N2/PP3PPP/RNBQK2R w KQkq"),
              Contains(HasSubstr("pawn d4 is hanging")));
  // Rxd5 leaves the back rank.
  EXPECT_THAT(report("3r2k1/5ppp/8/3P4/8/8/5PPP/4R1K1 w"), IsEmpty());
}

TEST(Safety, WarnsOfMateInOne) {
  const Position threatened = line_of(kStart, "e4 e5 Bc4 Nc6 Qh5").position();
  EXPECT_THAT(safety_report(threatened, Black, false), Contains("Opponent threatens mate: Qxf7#"));
}

TEST(Safety, SeesTheOtherProngOfAForkThatChecks) {
  EXPECT_THAT(
      report("7k/8/8/8/8/8/2n5/R3K3 w"),
      ElementsAre("You are in check from Nc2", "Your Ra1 is hanging: attacked by Nc2, undefended"));
}

TEST(Safety, CountsExchangesAndPinsInCheckToo) {
  EXPECT_THAT(report("k3r3/6b1/8/8/3B4/8/4N3/4K2r w"),
              Contains("Your Bd4 is hanging: attacked by Bg7, undefended"));
  EXPECT_THAT(report("k2r4/6b1/8/8/3N4/8/3R4/4K2r w"),
              Contains("Your Nd4 is hanging: attacked by Bg7, Rd8, the exchange loses 3"));
}

TEST(Safety, ListsTheOpponentsLoosePieces) {
  EXPECT_THAT(report("r6k/6n1/8/8/8/8/8/4K3 w", true),
              ElementsAre("Opponent's loose (undefended) pieces: Ra8"));
}

TEST(Diagram, PutsTheViewerAtTheBottom) {
  EXPECT_THAT(diagram(Position(), Black),
              testing::StartsWith("  h g f e d c b a\n1 R N B K Q B N R 1\n"));
}

TEST(Preview, ListsEveryCaptureAndCheck) {
  const Preview tried = preview(Line(), DrawRule::Auto, {"e4", "d5", "Nc3", "a6", "Ke9"});
  EXPECT_THAT(tried.san, ElementsAre("e4", "d5", "Nc3", "a6"));
  EXPECT_THAT(tried.captures, testing::UnorderedElementsAre("exd5", "Nxd5", "Bxa6"));
  EXPECT_THAT(tried.checks, ElementsAre("Bb5+"));
  EXPECT_THAT(describe(tried, White), HasSubstr("Unreadable move \"Ke9\""));
}

}  // namespace
}  // namespace rookery
