#include "insight/commentary/commentary.hpp"

#include "support/chess.hpp"

namespace rookery {
namespace {

/// The Queen's Gambit after 4. Bg5, with Black to move.
const Line& queens_gambit() {
  static const Line kGame = line_of(kStart, "d4 d5 c4 e6 Nc3 Nf6 Bg5");
  return kGame;
}

/// False if any claim is, else true if any is.
Truth truth_of(std::string_view text, const Line& game = queens_gambit()) {
  Truth truth = Truth::Unchecked;
  for (const Claim& claim : check_commentary(game, text)) {
    if (claim.verdict == Truth::False) return Truth::False;
    if (claim.verdict == Truth::True) truth = Truth::True;
  }
  return truth;
}

void expect_all(Truth truth, std::initializer_list<const char*> texts,
                const Line& game = queens_gambit()) {
  for (const char* text : texts) EXPECT_EQ(name_of(truth_of(text, game)), name_of(truth)) << text;
}

TEST(Commentary, KnowsWherePiecesStand) {
  expect_all(Truth::True, {"White's bishop on g5 is active.", "The f6-knight is well placed.",
                           "White has a knight on c3.", "The white pawns on c4 and d4 give space.",
                           "The black king is still on e8.", "There is no knight on f3.",
                           "It is Black's turn."});
  expect_all(Truth::False, {"White's knight on f3 is active.", "Black's bishop on g5 is active.",
                            "Black has a knight on c3.", "The pawns on d4 and e4 give space.",
                            "The king is on g8.", "There is a rook on e1.", "White to move."});
}

TEST(Commentary, PlacesNumberedMovesInTheRestOfTheGame) {
  const Line game = line_of(kStart, "e4 e5 Nf3 Nc6 Bc4 Nd4 Nxe5 Qg5 Nxf7 Qxg2");
  const auto claims_in = [&](std::string_view text) {
    return check_commentary(game.prefix(2), text, std::span(game.moves()).subspan(2));
  };
  const std::vector<Claim> claims = claims_in("Better was 5. Bxf7+ Ke7, and not 5. Bxg8+.");
  ASSERT_EQ(claims.size(), 2U);
  EXPECT_EQ(claims[0].begin, 11U);
  EXPECT_EQ(claims[0].line->start().key(), game.prefix(8).position().key());
  EXPECT_EQ(claims[0].line->moves().size(), 2U);
  EXPECT_EQ(claims_in("5. Nxg7 wins.")[0].verdict, Truth::False);
}

TEST(Commentary, KnowsAttacksDefendersAndPins) {
  expect_all(
      Truth::True,
      {"The bishop on g5 pins the knight on f6 to the queen.", "The knight on f6 is pinned.",
       "Bg5 attacks the knight.", "The pawn on d5 is attacked by the knight on c3 and the c4 pawn.",
       "The knight on f6 is defended by the queen.", "The pawn on c4 is undefended.",
       "The c4 pawn is hanging.", "The knight on c3 isn't pinned.", "The queen on d1 defends d4.",
       "The bishop on g5 attacks f6, and the knight on c3 attacks d5."});
  expect_all(Truth::False,
             {"The bishop on g5 pins the knight on f6 to the king.", "The knight on c3 is pinned.",
              "The bishop on g5 attacks the queen.", "The pawn on d5 is undefended.",
              "The d5 pawn is hanging.", "The knight on c3 attacks d5 and e5.",
              "The knight on f6 is not attacked.", "The pawn on d4 is protected by the knight.",
              "Black is in check."});
}

TEST(Commentary, PlaysLinesFromWhereTheirNumbersSay) {
  expect_all(Truth::True, {"The main line is 4...Be7 5.e3 O-O 6.Nf3.",
                           "**4… Nbd7** 5. cxd5 exd5 6. Nxd5?? Nxd5! 7. Bxd8 Bb4+",
                           "The game began 1. d4 d5 2. c4.", "3. Nf3 was also possible.",
                           "Black can play Be7 or Bb4.", "White threatens Bxf6.",
                           "After ...h6, Bxf6 Qxf6 follows.", "♝e7 unpins."});
  expect_all(Truth::False, {"The main line is 4...Be7 5.e3 O-O 6.Nf4.", "Black can play Bf5.",
                            "4...Bb4+ is strong.", "The best move is Qxd4.",
                            "Black should play Nxe4.", "4...Be7 5. Bxf6#"});
}

TEST(Commentary, ChecksWhatFollowsALineOnTheBoardThatItLeaves) {
  expect_all(Truth::True, {"4...Bb4 pins the knight on c3 to the king.",
                           "After 4...Be7 the knight on f6 is not pinned.",
                           "4...h6 attacks the bishop. It is defended by the g-pawn.",
                           "After 4...dxc4 5. Qa4+ Black is in check.",
                           "Black plays h6, attacking the bishop on g5."});
  expect_all(Truth::False, {"4...Be7 attacks the bishop on g5.", "4...Bb4 gives check.",
                            "4...Ne4 forks the queen and the bishop."});
}

TEST(Commentary, TakesNoEarlierPositionForTheOneAfterALine) {
  expect_all(Truth::False, {"After 4...Be7 the knight on f6 is pinned.",
                            "If Black plays dxc4, the pawn on d5 is defended by the queen.",
                            "After 4...h6 5. Bh4 White has a bishop on g5.",
                            "After 4...h6 5. Bxf6 the knight is on f6.",
                            "4...Be7 5. e3, and now the knight on f6 is pinned."});
  expect_all(Truth::True, {"Black plays Be7 because the knight on f6 is pinned.",
                           "After 4...Be7, played because the knight on f6 is pinned, all is well.",
                           "After 4...h6 5. Bxf6 the knight on f6 is gone.",
                           "After 4...Be7 all is well. The knight on f6 is pinned.",
                           "After 4...Ne4 the knight on f6 no longer guards d5."});
}

TEST(Commentary, ProvesAndRefutesShortMates) {
  const Line scholars = line_of(kStart, "e4 e5 Bc4 Nc6 Qh5");
  expect_all(Truth::True,
             {"White threatens mate.", "3...Nf6 allows mate in one.",
              "After Nf6, Qxf7 is checkmate.", "White threatens Qxf7#."},
             scholars);
  expect_all(Truth::False,
             {"White has a forced mate in 2.", "Black mates in three.", "After g6, Qxe5 is mate.",
              "This is checkmate."},
             scholars);
  expect_all(Truth::Unchecked, {"White has mate in 9."}, scholars);
  expect_all(Truth::True, {"White mates in 2."}, line_of("5r1k/6pp/7N/8/8/1Q6/8/K7 w"));
}

TEST(Commentary, CallsNoPlanOrOpinionFalse) {
  for (const char* text :
       {"A knight on e5 would be strong.", "White plans Nf3, Bd3 and O-O.", "Put the rook on c1.",
        "Black may later play Bf5.", "White is slightly better.", "The a2-g8 diagonal matters.",
        "The pawn in front of the king is pinned.", "On move 25, 25. Rd8 could follow.",
        "White often sacrifices the bishop on h7.", "The score is +0.3 after move 4."})
    EXPECT_NE(truth_of(text), Truth::False) << text;
}

TEST(Commentary, CallsNoRouteQuestionOrMemoryFalse) {
  for (const char* text :
       {"Play ...Nbd7-f8-g6.", "Black should play Bb4-a5.",
        "Black should play Bb7 after preparing it.", "Your king on g8 will be safe.",
        "The bishop on c1 was passive.", "Is the d5 pawn hanging?",
        "The ideal setup: bishop on b7, rook on c8.", "The queen mates on h7."})
    EXPECT_NE(truth_of(text), Truth::False) << text;
}

TEST(Commentary, ChecksEveryPartOfAClaim) {
  expect_all(Truth::True, {"The d5 pawn is attacked twice and defended three times.",
                           "The c4 pawn has no defenders.", "The e5 square is empty.",
                           "The bishop attacks the f6 knight, which is defended by the queen."});
  expect_all(Truth::False,
             {"The d5 pawn is attacked three times.", "The f6 knight has no defenders.",
              "You're in check.", "The d4 square is empty.",
              "The bishop attacks the f6 knight, which is defended by the king."});
  expect_all(Truth::False, {"Qb8 forces mate in two."}, line_of("5r1k/6pp/7N/8/8/1Q6/8/K7 w"));
  expect_all(Truth::Unchecked, {"You can't play Be7."});
}

TEST(Commentary, QuotesEachClaimAndGivesTheFact) {
  const std::vector<Claim> claims =
      check_commentary(queens_gambit(), "Très bien — the knight on f3 guards d4. White is better.");
  ASSERT_EQ(claims.size(), 2);
  EXPECT_EQ(claims[0].text, "the knight on f3 guards d4");
  EXPECT_EQ(claims[0].fact, "Nothing stands on f3.");
  EXPECT_EQ(claims[1].verdict, Truth::Unchecked);
}

TEST(Commentary, TakesAnyJumbleOfItsWords) {
  const std::vector<std::string_view> words = split_words(
      "the White Black's knight king pawns on e4 d5 Nf3 Bxf6 4... 5. O-O is not attacks pins to by "
      "and , . mate in 2 "
      "check it which has a threatens hanging defended ( ) ! ... 1. legal turn move");
  Random random(1);
  for (int round = 0; round < 2000; ++round) {
    std::string text;
    for (int count = 0; count < 8; ++count)
      text += std::string(words[random.below(words.size())]) + " ";
    for (const Claim& claim : check_commentary(queens_gambit(), text)) {
      EXPECT_THAT(text, HasSubstr(claim.text));
      EXPECT_EQ(claim.fact.empty(), claim.verdict != Truth::False) << text;
    }
  }
}

}  // namespace
}  // namespace rookery
