#include "support/chess.hpp"

namespace rookery {
namespace {

constexpr const char* kCastles = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1";
constexpr const char* kPromotes = "3r4/4P3/8/8/8/k7/8/K7 w - - 0 1";
constexpr const char* kPawnOrBishop = "7k/8/8/8/2r5/1P1B4/8/K7 w - - 0 1";
constexpr const char* kTwoKnights = "7k/8/8/8/8/8/8/1N2KN2 w - - 0 1";

/// The move's SAN, or the sentence that refuses it.
std::string reading(const char* fen, std::string_view text) {
  const Position position = position_of(fen);
  const auto move = read_move(position, text);
  return move ? to_san(position, *move) : move.error().message;
}

TEST(ReadMove, AcceptsWhatPeopleType) {
  const std::vector<std::tuple<const char*, const char*, std::vector<const char*>>> cases = {
      {kStart,
       "Nf3",
       {"nf3", "NF3", "Ng1-f3", "g1f3", "Ngf3", "♘f3", "♞\ufe0ff3", "1.Nf3", "12... Nf3!?",
        " Nf3+ ", "g1–f3"}},
      {kStart, "e4", {"e2-e4", "E2E4", "Pe4", "E4", "e2 e4", "1. e4"}},
      {kStart, "b4", {"b4", "B4", "B2B4", "b2b4"}},
      {kStart, "Nc3", {"b1c3", "B1C3"}},
      {kCastles, "O-O", {"0-0", "o-o", "OO", "e1g1", "e1h1", "Ke1-g1", "0–0", "0 0"}},
      {kCastles, "O-O-O", {"0-0-0", "o-o-o", "e1c1", "5. 0-0-0", "0 0 0", "0 - 0 - 0"}},
      {kPromotes, "e8=Q", {"e8=q", "e8Q", "e7e8", "e7e8q", "e7e8=Q", "e8(Q)", "e8/Q", "e8♕"}},
      {kPromotes, "exd8=N", {"exd8N", "ed8n", "e7d8n", "e7×d8=N"}},
      {kPromotes, "e8=B", {"e8b", "e7e8B"}},
      {kPawnOrBishop, "bxc4", {"bxc4", "bc4"}},
      {kPawnOrBishop, "Bxc4", {"Bxc4", "Bc4", "B:c4", "♗xc4"}},
      {kPawnOrBishop, "Be4", {"be4", "BE4"}},
      {"4k3/8/8/3Pp3/8/8/8/K7 w - e6 0 2", "dxe6", {"dxe6 e.p.", "dxe6ep", "d5e6", "de6"}},
      {"3r3k/8/8/8/8/8/3N4/3K2N1 w - - 0 1", "Nf3", {"Nf3", "Ngf3"}},
      {"4k3/8/8/8/8/8/8/5KR1 w G - 0 1", "O-O", {"f1g1"}},
      {"4k3/8/8/8/8/8/8/5K1R w H - 0 1", "Kg1", {"f1g1"}},
  };
  for (const auto& [fen, san, spellings] : cases) {
    for (const char* text : spellings) EXPECT_EQ(reading(fen, text), san) << text;
  }
}

TEST(ReadMove, NeverGuesses) {
  const std::vector<std::array<const char*, 3>> cases = {
      {kStart, "Nb1f3", "Illegal"},
      {kStart, "Nbf3", "Illegal"},
      {kStart, "Bg1f3", "Illegal"},
      {kStart, "B1c3", "Illegal"},
      {kStart, "e7e5", "Illegal"},
      {kStart, "e4=Q", "Illegal"},
      {kStart, "--", "Illegal"},
      {kStart, "O-O", "Illegal"},
      {kStart, "e4 e5 Nf3", "Unreadable"},
      {kStart, "pawn", "Unreadable"},
      {kStart, "Nf3333333333333333333333333333333", "at most 32 characters"},
      {kCastles, "Kg1", "Illegal"},
      {kPromotes, "e8", "Promotion piece missing"},
      {kPromotes, "e8=K", "Illegal"},
      {kPawnOrBishop, "c4", "Illegal"},
      {kPawnOrBishop, "BXC4", "write Bxc4 or bxc4"},
      {kTwoKnights, "Nd2", "write Nbd2 or Nfd2"},
      {"1r5k/8/8/8/2r5/1P1B4/8/1K6 w - - 0 1", "bxc4", "leaves White's king in check"},
  };
  for (const auto& [fen, text, cause] : cases)
    EXPECT_THAT(reading(fen, text), HasSubstr(cause)) << text;
}

TEST(ReadMove, OffersCandidatesOrElseTheLegalMoves) {
  EXPECT_THAT(read_move(position_of(kTwoKnights), "Nd2").error().candidates,
              ElementsAre("Nbd2", "Nfd2"));
  EXPECT_EQ(read_move(Position(), "e5").error().legal_moves.size(), 20);
}

TEST(San, NamesAsLittleOfTheOriginAsItMust) {
  const char* queens = "8/7k/8/8/Q2Q4/8/8/Q3K3 w - - 0 1";
  EXPECT_EQ(reading(queens, "a4d1"), "Qa4d1");
  EXPECT_EQ(reading(queens, "a1d1"), "Q1d1");
  EXPECT_EQ(reading(queens, "d4d1"), "Qdd1");
}

TEST(Moves, ReadBackFromSanAndUci) {
  for_random_positions(20, [](const Position& position) {
    for (const Move move : legal_moves(position)) {
      for (const std::string& text : {to_san(position, move), to_uci(position, move)}) {
        ASSERT_TRUE(parse_move(position, text, MoveContext::Record) == move)
            << to_fen(position) << " " << text;
      }
    }
  });
}

}  // namespace
}  // namespace rookery
