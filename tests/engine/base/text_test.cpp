#include "base/json.hpp"
#include "base/text_decoder.hpp"
#include "support/chess.hpp"

namespace rookery {
namespace {

using namespace std::string_literals;

std::string decoded_bytewise(std::string_view bytes) {
  TextDecoder decoder;
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); ++at) decoder.decode(bytes.substr(at, 1), text);
  decoder.finish(text);
  return text;
}

TEST(TextDecoder, ReadsEveryEncodingHoweverTheBytesArrive) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"R\xc3\xa9ti\r\n", "Réti\n"},
      {"R\xe9ti\r", "Réti\n"},
      {"\x93x\x94 \x80", "“x” €"},
      {"\xc3\xa9 \xe9 \xed\xa0\xbd", "é é í\u00a0½"},
      {"R\0\xe9\0\r\0\n\0\x3d\xd8\x00\xde"s, "Ré\n😀"},
      {"\0R\0\xe9\0t\xd8\x3d\0i"s, "Rét\ufffdi"},
      {"R\0\0\0\xe9\0\0\0"s, "Ré"},
  };
  for (const auto& [bytes, text] : cases) {
    std::string long_bytes;
    std::string long_text;
    for (int copy = 0; copy < 40; ++copy) {
      long_bytes += bytes;
      long_text += text;
    }
    EXPECT_EQ(TextDecoder::decode_all(bytes), text);
    EXPECT_EQ(decoded_bytewise(long_bytes), long_text);
  }
}

TEST(TextDecoder, DropsByteOrderMarks) {
  for (const std::string& bytes : {"\xef\xbb\xbfx"s, "\xff\xfex\0"s, "\xfe\xff\0x"s,
                                   "\xff\xfe\0\0x\0\0\0"s, "\0\0\xfe\xff\0\0\0x"s}) {
    EXPECT_EQ(TextDecoder::decode_all(bytes), "x");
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
