#include <set>

#include "rules/move_generator.hpp"
#include "rules/perft.hpp"
#include "support/chess.hpp"

namespace rookery {
namespace {

// The counts are the Chess Programming Wiki's.
TEST(Perft, MatchesThePublishedCounts) {
  const std::vector<std::tuple<const char*, int, std::uint64_t>> cases = {
      {kStart, 4, 197'281},
      {"r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -", 4, 4'085'603},
      {"8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -", 5, 674'624},
      {"r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1", 4, 422'333},
      {"rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", 4, 2'103'487},
      {"bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf - 2 9", 4, 326'672},
      {"R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1", 1, 218},
  };
  for (const auto& [fen, depth, leaves] : cases) {
    EXPECT_EQ(Perft().count(position_of(fen), depth), leaves) << fen;
    EXPECT_EQ(Perft(1).count(position_of(fen), depth), leaves) << fen;
  }
}

TEST(Position, UnmakeRestoresEverything) {
  for_random_positions(20, [](const Position& position) {
    Position scratch = position;
    for (const Move move : legal_moves(position)) {
      scratch.unmake(move, scratch.make(move));
      ASSERT_TRUE(scratch == position) << to_fen(position) << " " << to_uci(position, move);
    }
  });
}

TEST(Position, EqualsItsOwnFenReadAfresh) {
  for_random_positions(40, [](const Position& position) {
    const Position fresh =
        position_of(to_fen(position),
                    position.is_chess960() ? CastlingRules::Chess960 : CastlingRules::Standard);
    ASSERT_EQ(to_fen(fresh), to_fen(position));
    ASSERT_EQ(fresh.key(), position.key()) << to_fen(position);
    ASSERT_EQ(fresh.pawn_key(), position.pawn_key()) << to_fen(position);
    ASSERT_TRUE(fresh.checkers() == position.checkers()) << to_fen(position);
  });
}

TEST(MoveGenerator, SplitsTheLegalMovesIntoNoisyAndQuiet) {
  for_random_positions(20, [](const Position& position) {
    MoveList split;
    generate<Moves::Noisy>(position, split);
    generate<Moves::Quiet>(position, split);
    const MoveList all = legal_moves(position);
    ASSERT_TRUE(std::is_permutation(split.begin(), split.end(), all.begin(), all.end()))
        << to_fen(position);
  });
}

TEST(IsLegal, AgreesWithTheGeneratorOnMovesFromOtherPositions) {
  std::vector<Move> seen;
  for_random_positions(20, [&](const Position& position) {
    const MoveList legal = legal_moves(position);
    seen.insert(seen.end(), legal.begin(), legal.end());
    if (seen.size() > 300) seen.erase(seen.begin(), seen.end() - 300);
    for (const Move move : seen)
      ASSERT_EQ(is_legal(position, move), legal.has(move)) << to_fen(position);
  });
}

TEST(Chess960, NumbersItsStartsAsScharnaglDoes) {
  const auto back_rank = [](int number) {
    return to_fen(Position::chess960_start(number)).substr(0, 8);
  };
  EXPECT_EQ(back_rank(0), "bbqnnrkr");
  EXPECT_EQ(back_rank(518), "rnbqkbnr");
  EXPECT_EQ(back_rank(959), "rkrnnqbb");
  std::set<std::string> all;
  for (int number = 0; number < 960; ++number) all.insert(back_rank(number));
  EXPECT_EQ(all.size(), 960);
}

TEST(Castling, IsRefusedWhereTheRookWasShieldingTheKing) {
  EXPECT_THAT(legal_sans(position_of("4k3/8/8/8/8/8/8/rRK5 w B - 0 1")), Not(Contains("O-O-O")));
  EXPECT_THAT(legal_sans(position_of("4k3/8/8/8/8/8/8/nRK5 w B - 0 1")), Contains("O-O-O"));
}

TEST(EnPassant, IsRefusedWhenItUncoversTheKingAlongTheRank) {
  EXPECT_THAT(legal_sans(position_of("8/8/8/K2pP2r/8/8/8/7k w - d6 0 2")), Not(Contains("exd6")));
}

}  // namespace
}  // namespace rookery
