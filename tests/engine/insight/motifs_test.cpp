#include "insight/motifs.hpp"

#include "base/text.hpp"
#include "insight/structure.hpp"
#include "notation/letters.hpp"
#include "support/chess.hpp"

namespace rookery {
namespace {

std::string motifs_of(const char* fen, const char* moves) {
  const Line line = line_of(fen, moves);
  std::vector<std::string> names;
  for (const auto& found : tactic_in(line.start(), line.moves()).findings)
    names.emplace_back(name_of(found.motif));
  return join(names, " ");
}

std::string squares(SquareSet set) {
  std::vector<std::string> names;
  for (const Square square : set) names.push_back(name_of(square));
  return join(names, " ");
}

TEST(Motifs, AreFoundInTheirTextbookForms) {
  EXPECT_EQ(motifs_of("r3k3/7p/8/3N4/8/8/7P/4K3 w", "Nc7+ Kd7 Nxa8 h5"), "fork");
  EXPECT_EQ(motifs_of("8/8/8/3k3q/8/8/8/R3K3 w", "Ra5+ Ke4 Rxh5 Kf4"), "skewer");
  EXPECT_EQ(motifs_of("3q1k2/8/8/8/8/3B4/8/3RK3 w", "Bc4 Kg7 Rxd8 Kf6"), "discoveredAttack");
  EXPECT_EQ(motifs_of("4k3/8/4n3/8/3P4/8/8/4RK2 w", "d5 Kf7 Rxe6 Kg7"), "pin");
  EXPECT_EQ(motifs_of("4k3/8/8/3n4/8/8/8/3RK3 w", "Rxd5 Ke7"), "hangingPiece");
  EXPECT_EQ(motifs_of("6k1/5ppp/8/8/8/8/8/R3K3 w", "Ra8#"), "mateIn1 mate backRankMate");
  EXPECT_EQ(motifs_of("5r1k/6pp/7N/8/8/1Q6/8/K7 w", "Qg8+ Rxg8 Nf7#"),
            "mateIn2 mate smotheredMate sacrifice");
  EXPECT_EQ(motifs_of("8/P7/8/8/8/7k/8/K7 w", "a8=Q Kg3"), "promotion");
}

TEST(Motifs, AreNotClaimedWhereTheLineWinsNothing) {
  EXPECT_EQ(motifs_of("r3k3/7p/8/3N4/8/8/7P/4K3 w", "Nc7+ Kd7 Nb5 h5"), "");
  EXPECT_EQ(motifs_of("3rk3/8/8/8/8/8/8/3RK3 w", "Rxd8+ Kxd8 Ke2"), "");
  EXPECT_EQ(motifs_of(kStart, "f3 e5 g4 Qh4#"), "");
  EXPECT_EQ(motifs_of(kStart, ""), "");
}

TEST(Structure, OfTheSveshnikovSicilian) {
  const Position position =
      position_of("r1bqkb1r/5p1p/p1np1p2/1p1Np3/4P3/N7/PPP2PPP/R2QKB1R b KQkq - 1 10");
  const PawnStructure black = pawn_structure(position, Black);
  EXPECT_EQ(squares(black.doubled), "f6 f7");
  EXPECT_EQ(squares(black.isolated), "h7");
  EXPECT_EQ(squares(black.backward), "d6 f6");  // e5 has left both behind, and e4 guards their way.
  EXPECT_EQ(black.islands, 3);
  EXPECT_EQ(pawn_structure(position, White).islands, 2);
  EXPECT_EQ(squares(half_open_files(position, White)), "d1");
  EXPECT_EQ(squares(half_open_files(position, Black)), "c1 g1");
  EXPECT_FALSE(open_files(position));
}

TEST(Structure, OfPassedPawnsAndAnExposedKing) {
  const Position position = position_of("6k1/5p2/1P4p1/1P6/2B5/8/6P1/K6R w");
  EXPECT_EQ(squares(pawn_structure(position, White).passed), "b6");
  const KingSafety king = king_safety(position, Black);
  EXPECT_EQ(squares(king.shield), "g6 f7");
  EXPECT_EQ(squares(king.exposed_files), "h1");
  EXPECT_EQ(squares(king.attackers), "h1 c4");
}

}  // namespace
}  // namespace rookery
