#include "support/chess.hpp"

namespace rookery {
namespace {

TEST(Fen, RepairsWhatItCanAndSaysSo) {
  const std::vector<std::array<const char*, 3>> cases = {
      {"r3k3/8/8/8/8/8/8/R3K2R", "r3k3/8/8/8/8/8/8/R3K2R w - - 0 1", "only a placement"},
      {"r3k3/8/8/8/8/8/8/4K2R w KQkq - 0 1", "r3k3/8/8/8/8/8/8/4K2R w Kq - 0 1", "rights Qk"},
      {"4k3/8/8/8/8/8/8/R2K3R w KQ - 0 1", "4k3/8/8/8/8/8/8/R2K3R w - - 0 1", "rights KQ"},
      {"4k3/8/8/3Pq3/8/8/8/1K6 w - e6 0 1", "4k3/8/8/3Pq3/8/8/8/1K6 w - - 0 1", "square e6"},
      {"4k3/8/8/3Pp3/8/8/2n5/K7 w - e6 0 9", "4k3/8/8/3Pp3/8/8/2n5/K7 w - - 0 9", "square e6"},
      {"4k3/8/8/3Pp3/8/8/8/K7 w - e3 0 9", "4k3/8/8/3Pp3/8/8/8/K7 w - - 0 9", "square e3"},
  };
  for (const auto& [given, repaired, warning] : cases) {
    const ParsedFen parsed = must(parse_fen(given));
    EXPECT_EQ(to_fen(parsed.position), repaired);
    EXPECT_THAT(parsed.warnings, ElementsAre(HasSubstr(warning)));
  }
}

TEST(Fen, ReadsLooseButClearFormsWithoutAWarning) {
  for (const char* text : {" 4k3/8/8/8/4P3/8/8/4K3  b - e3 0 1\n", "4k3/8/8/8/4P3/8/8/4K3 B",
                           "4k3/8/8/8/4P3/8/8/4K3\u00a0b – – 0 0",
                           "4k3/8/8/8/4P3/8/8/4K3 b - - bm Ke7; id \"one\";"}) {
    const ParsedFen parsed = must(parse_fen(text));
    EXPECT_EQ(to_fen(parsed.position), "4k3/8/8/8/4P3/8/8/4K3 b - - 0 1");
    EXPECT_THAT(parsed.warnings, IsEmpty());
  }
}

TEST(Fen, KeepsAnEnPassantSquareWhereTheCaptureAnswersACheck) {
  for (const char* fen :
       {"8/8/8/2k5/3Pp3/8/8/4K3 b - d3 0 1", "8/8/8/1k6/3Pp3/8/8/4KQ2 b - d3 0 1"}) {
    EXPECT_EQ(to_fen(position_of(fen)), fen);
  }
}

TEST(Fen, NamesWhatIsWrong) {
  const std::vector<std::array<const char*, 2>> cases = {
      {"", "empty"},
      {"8/8/8/8/8/8/8", "8 ranks"},
      {"4k3/8/8/8/8/8/8/4K3R", "rank 1 has 9 squares"},
      {"4k3/8/8/8/8/8/8/4K2X", "rank 1"},
      {"8/8/8/8/8/8/8/4K3", "Black has no king"},
      {"4k3/8/8/8/8/8/8/K3K3", "White has 2 kings"},
      {"P3k3/8/8/8/8/8/8/4K3", "first or last rank"},
      {"4k3/4R3/8/8/8/8/8/4K3 w", "Black is in check, but it is White's move"},
      {"4k3/8/8/8/8/8/8/4K3 x", "side to move"},
      {"4k3/8/8/8/8/8/8/4K3 w Z", "castling"},
      {"4k3/8/8/8/8/8/8/4K3 w - e9", "en-passant"},
      {"4k3/8/8/8/8/8/8/4K3 w - - -1 1", "half-move clock"},
      {"4k3/8/8/8/8/8/8/4K3 w - - 0 99999999999", "move number"},
  };
  for (const auto& [fen, cause] : cases) EXPECT_THAT(refusal(parse_fen(fen)), HasSubstr(cause));
}

TEST(Fen, WritesChess960AsXFen) {
  EXPECT_EQ(to_fen(position_of("rkr5/8/8/8/8/8/8/RKR5 w CAca - 0 1")),
            "rkr5/8/8/8/8/8/8/RKR5 w KQkq - 0 1");
  EXPECT_EQ(to_fen(position_of("3k4/8/8/8/8/8/8/1K2R2R w E - 0 1")),
            "3k4/8/8/8/8/8/8/1K2R2R w E - 0 1");
  EXPECT_TRUE(position_of("rkr5/8/8/8/8/8/8/RKR5 w KQkq - 0 1").is_chess960());
  EXPECT_FALSE(position_of(kStart).is_chess960());
}

}  // namespace
}  // namespace rookery
