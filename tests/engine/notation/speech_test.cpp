#include "notation/speech.hpp"

#include "support/chess.hpp"

namespace rookery {
namespace {

TEST(Speech, FollowsALineOnTheBoard) {
  EXPECT_THAT(spoken_sentences("Try 1. e4 d5 2.exd5!? Qxd5. Or Nf3, which guards e5?", Position()),
              ElementsAre("Try pawn e2 to e4, pawn d7 to d5, pawn e4 takes d5, queen d8 takes d5.",
                          "Or knight g1 to f3, which guards e5?"));
}

TEST(Speech, FindsTheNumberedMoveThatAnswersAnEarlierOne) {
  const Position position = line_of(kStart, "e4 e5 Bc4 Bc5 Qh5").position();
  EXPECT_THAT(spoken_sentences("g8f6 allows mate in 1: 4. Qxf7#", position),
              ElementsAre("knight g8 to f6 allows mate in 1: queen h5 takes f7, checkmate"));
}

TEST(Speech, SaysWhatTheNotationSaysWithoutABoard) {
  for (const auto& [move, words] : std::vector<std::array<const char*, 2>>{
           {"Nbd7", "knight from b to d7"},
           {"R1xa3+", "rook from 1 takes A3, check"},
           {"bxc8=N#", "pawn from b takes c8, promotes to knight, checkmate"},
           {"Bxc8", "bishop takes c8"},
           {"0-0-0", "castles queenside"},
           {"e7e8q", "the piece on e7 to e8, promotes to queen"}})
    EXPECT_THAT(spoken_sentences(move, std::nullopt), ElementsAre(words));
}

TEST(Speech, LeavesOtherWordsAlone) {
  const std::string text = "Ben had a bad 2.5 in B20 (+0.34), on move 12.";
  EXPECT_THAT(spoken_sentences(text, Position()), ElementsAre(text));
}

}  // namespace
}  // namespace rookery
