#include "base/text.hpp"

#include "base/json.hpp"
#include "support/chess.hpp"

namespace rookery {
namespace {

TEST(LineEnds, AreLineFeedsHoweverTheTextArrives) {
  const std::string_view text = "a\r\nb\rc\n\r\r\nd";
  for (std::size_t cut = 0; cut <= text.size(); ++cut) {
    LineEnds line_ends;
    std::string plain;
    line_ends.append(text.substr(0, cut), plain);
    line_ends.append(text.substr(cut), plain);
    EXPECT_EQ(plain, "a\nb\nc\n\n\nd") << cut;
  }
}

TEST(Excerpt, NeverCutsACharacterInTwo) {
  std::string knights = "x";
  for (int count = 0; count < 30; ++count) knights += "♘";
  EXPECT_EQ(excerpt(knights), knights.substr(0, 46) + "…");
}

TEST(ParseJson, RefusesByNameWhatPassesALimit) {
  const auto nested = [](std::size_t depth) {
    return std::string(depth, '[') + std::string(depth, ']');
  };
  EXPECT_EQ(refusal(parse_json(nested(64))), "");
  EXPECT_EQ(refusal(parse_json(nested(65))), "JSON nests at most 64 deep.");
  EXPECT_EQ(refusal(parse_json("\"\\\"" + nested(65) + "\"")), "");
  EXPECT_THAT(refusal(parse_json("{\"a\":")), HasSubstr("Invalid JSON"));
  EXPECT_THAT(refusal(parse_json("1e999")), HasSubstr("too large"));
}

}  // namespace
}  // namespace rookery
