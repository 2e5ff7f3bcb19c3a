#include "review/reasons/reason.hpp"

#include "support/chess.hpp"

namespace rookery {
namespace {

struct Lines {
  const char* fen;
  const char* played;
  const char* best;
  Score played_score = -300;
  Score best_score = 0;
  /// What the opponent would play after a pass.
  const char* threat = nullptr;
};

Reason reason_for(const Lines& given) {
  const Line before = line_of(given.fen);
  Evidence evidence{before,
                    {given.played_score, line_of(given.fen, given.played).moves()},
                    {given.best_score, line_of(given.fen, given.best).moves()}};
  if (given.threat != nullptr)
    evidence.threat = must(read_move(before.position().after({}), given.threat));
  return reason_in(evidence);
}

std::string why(const Lines& given) {
  return reason_for(given).why;
}

constexpr const char* kKnightFork = "r3k3/7p/8/3N4/8/8/7P/4K3 b";

TEST(MaterialReasons, NameWhatIsLostAndHow) {
  EXPECT_EQ(
      why({kKnightFork, "h6 Nc7+ Kd7 Nxa8 h5 Nb6+", "Kd7 Kd2"}),
      "h6 loses the rook to Nc7+, which forks the king and the rook on a8: 2. Nc7+ Kd7 3. Nxa8");
  EXPECT_THAT(why({"8/7p/8/3k3q/8/8/8/R3K3 b", "h6 Ra5+ Ke4 Rxh5 Kf4", "Qe5+ Kd2"}),
              HasSubstr("loses the queen to Ra5+, which skewers the king and the queen on h5"));
  EXPECT_THAT(why({"4k3/7p/4n3/8/3P4/8/8/4RK2 b", "h6 d5 Kf7 Rxe6 Kg7", "Kd7 Kf2"}),
              HasSubstr("to d5, which attacks the knight on e6 while it is pinned to the king"));
  EXPECT_THAT(
      why({"3q2k1/p5pp/8/8/8/3B4/8/3RK3 b", "a6 Bxh7+ Kxh7 Rxd8 Kg6", "Qe7+ Kd2"}),
      HasSubstr("to Bxh7+, which gives check and uncovers the rook's attack on the queen on d8"));
}

TEST(MaterialReasons, NameARemovedAndAnOverloadedDefender) {
  EXPECT_THAT(why({"6k1/p4ppp/5n2/3b2B1/8/8/5PPP/3R2K1 b", "a6 Bxf6 gxf6 Rxd5 Kg7", "Be6 h3"}),
              HasSubstr("loses the bishop to Bxf6, which takes the knight that guards d5"));
  EXPECT_THAT(why({"6k1/3q1pp1/7p/3b4/n7/5B2/5PPP/R5K1 b", "h5 Bxd5 Qxd5 Rxa4 Qd7", "Bxf3 gxf3"}),
              HasSubstr("overloads the queen on d7, as it cannot guard both d5 and a4"));
}

TEST(MaterialReasons, SayWhatTheMoveLeftUndone) {
  const char* const scotch = "r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 2 3";
  EXPECT_EQ(why({scotch, "Na5 Nxe5 d6 Nf3", "Nf6 Nc3"}),
            "Na5 loses the pawn on e5, because the knight no longer guards e5: 4. Nxe5");
  EXPECT_EQ(why({.fen = "rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2",
                 .played = "h6 Nxe5 d6 Nf3",
                 .best = "Nc6 Bb5",
                 .threat = "Nxe5"}),
            "h6 loses the pawn on e5, because it ignores the threat of Nxe5: 3. Nxe5");
}

TEST(MaterialReasons, NameAnEarlyLossThoughMoreIsGivenUpLater) {
  EXPECT_EQ(why({"rnbq1rk1/pppp1pp1/5n1p/2b5/3NP2B/8/PPP2PPP/RN1QKB1R w KQ - 2 7",
                 "Nd2 Bxd4 f4 Re8 Qf3 d5 O-O-O Bg4 Qg3 Bxd1 e5 Bh5", "Nc3 Re8 Be2", -400}),
            "Nd2 loses the knight on d4, because it cuts the queen on d1 off from d4: 7... Bxd4");
  EXPECT_EQ(why({"rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2",
                 "Qg5 Nxg5 Be7 h4 h6 Nxf7 Kxf7 d4", "Nc6 Bb5", -1200}),
            "Qg5 loses the queen, because it stands undefended on g5: 3. Nxg5");
}

TEST(MaterialReasons, CountOnceTheCapturesHaveEnded) {
  const Reason exchange =
      reason_for({"r3k3/1b5p/8/3N4/8/8/7P/4K3 b", "h6 Nc7+ Kd7 Nxa8 Bxa8 Kf2", "Kd7 Kd2"});
  EXPECT_THAT(exchange.why, HasSubstr("loses the exchange"));
  EXPECT_EQ(exchange.kind, ReasonKind::LosesMaterial);
  EXPECT_EQ(exchange.pawns, 2);
  EXPECT_EQ(exchange.line.size(), 5);
  // The bishop is traded for a knight on the way, so it is the other knight that is won.
  EXPECT_THAT(
      why({"r2qkb1r/pp3ppp/5n2/2pp4/6b1/1BPn1N2/PP1N1PPP/R1BQ1RK1 w kq", "h3 Bh5",
           "Qe2+ Qe7 Qxd3 Bxf3 Nxf3 O-O-O", 0, 400}),
      HasSubstr("misses Qe2+, which forks the king and the knight on d3, and so wins the knight:"));
}

TEST(MaterialReasons, CallNeitherATradeALossNorWhatIsLostAnyway) {
  EXPECT_NE(reason_for({"3rk3/8/8/8/8/8/P7/3RK3 w", "Rxd8+ Kxd8 a4 Kc7", "Rb1 Kd7", 0, 150}).kind,
            ReasonKind::LosesMaterial);
  EXPECT_NE(reason_for({"r3k3/2N4p/8/8/8/8/7P/4K3 b", "Kf7 Nxa8 h5", "Kd7 Nxa8 Kc6"}).kind,
            ReasonKind::LosesMaterial);
}

TEST(MaterialReasons, CallAnEvenTradeNoLossWhereAPawnIsMissed) {
  EXPECT_EQ(why({"4k3/5p2/4b3/4p3/3P4/1B6/P7/4K3 b", "Bxb3 axb3 Kd7 d5", "exd4 Kd2 Ke7", 0, 200}),
            "Bxb3 misses exd4, which wins the pawn on d4 because nothing defends it: 1... exd4");
}

TEST(MateReasons, ShowTheWholeMate) {
  EXPECT_EQ(why({"6k1/5ppp/8/8/8/8/8/R3K3 b", "Kh8 Ra8#", "h6", mated_in(2), -300}),
            "Kh8 allows a back-rank mate in 1: 2. Ra8#");
  const Reason missed =
      reason_for({"k7/8/2K5/8/8/8/8/1Q6 w", "Qb2 Ka7", "Qb7#", 900, -mated_in(1)});
  EXPECT_EQ(missed.why, "Qb2 misses mate in 1: 1. Qb7#");
  EXPECT_EQ(missed.kind, ReasonKind::MissesMate);
}

TEST(DrawReasons, NameTheKindOfDraw) {
  EXPECT_EQ(why({"k7/8/2K5/8/8/8/8/1Q6 w", "Qb6", "Qb7#", kDraw, -mated_in(1)}),
            "Qb6 draws at once by stalemate, and throws away mate in 1");
  EXPECT_THAT(
      why({"6k1/6p1/8/8/8/8/qr6/4Q2K b", "Qa3 Qe8+ Kh7 Qh5+ Kg8 Qe8+", "Rh2+", kDraw, 900}),
      HasSubstr("Qa3 lets White draw by perpetual check, and throws away a winning position"));
}

TEST(PositionalReasons, NameWhatTheLinesDifferIn) {
  EXPECT_EQ(why({"rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2", "Ke2 Nf6 d3 d5",
                 "Nf3 Nc6 Bb5 a6", -120}),
            "Ke2, unlike Nf3, leaves White's king on e2, unable to castle");
  EXPECT_THAT(
      why({"3rk3/pp6/8/8/8/8/P7/3RK3 w", "Rxd8+ Kxd8 Kd2 Kc7", "Rb1 Rd7 Ke2 Ke7", -500, -60}),
      HasSubstr("Rxd8+, unlike Rb1, trades into a lost pawn ending"));
}

TEST(PositionalReasons, SayThatAMoveAttacksOnlyWhatItDoes) {
  // The rook on c3 has attacked c6 all along.
  EXPECT_THAT(why({"8/6pp/2P2p2/1R6/3ppk2/2r4P/3K1PP1/8 w", "g3+ Kf3", "Rd5 Rc4", -440, -141}),
              testing::Not(HasSubstr("c6")));
  EXPECT_THAT(why({"4k3/8/8/1p6/8/8/1B6/4K3 w", "Ba3 b4", "Bd4 Kd7", -120}),
              HasSubstr("allows b4, which gains time by attacking the bishop on a3"));
}

TEST(PositionalReasons, DoNotPassATradeOffAsALoss) {
  // After the check, dxc5 takes back.
  EXPECT_THAT(why({"5k2/1N3ppp/4p3/3p4/r2Pn3/2P4P/5PP1/1R4K1 w", "Nc5 Nxc5 Rb8+ Ke7 dxc5",
                   "Nd8 Ra8 Nc6 Nxc3", -220, -130}),
              testing::Not(HasSubstr("takes the knight")));
}

TEST(PositionalReasons, AreNotInventedWhereTheLinesAreAlike) {
  const Reason reason = reason_for({kStart, "a3 a6 h3 h6", "h3 h6 a3 a6", -120});
  EXPECT_EQ(reason.kind, ReasonKind::Unexplained);
  EXPECT_THAT(reason.why, HasSubstr("prefers h3 (0.00) to a3 (-1.20)"));
}

}  // namespace
}  // namespace rookery
