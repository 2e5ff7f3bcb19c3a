#include "players/choice.hpp"

#include "play/player_spec.hpp"
#include "support/chess.hpp"

namespace rookery {
namespace {

const std::vector<std::string> kLegal = {"e4", "Nf3", "Qh5+", "O-O", "bxc3"};

TEST(Choice, IsReadHoweverAModelDressesIt) {
  const std::vector<std::pair<const char*, const char*>> cases = {
      {"MOVE: e4", "e4"},
      {"move = Nf3\r\n", "Nf3"},
      {"**MOVE:** `Nf3`", "Nf3"},
      {"- **Move**: 12... O-O (for safety)", "O-O"},
      {"MOVE: 1.e4.", "e4"},
      {"MOVE: 0-0", "0-0"},
      {"MOVE: e4\nNo, wait.\nMOVE: e7e8=Q\nNot Nf3.", "e7e8=Q"},
      {"MOVE: Ka9, or else e4", "Ka9"},
      {"Moves: Nf3 is good. I play 1. e4!", "e4"},
      {"Not e4 but **Qh5**, not Bxc3.", "Qh5+"},
      {"<think>e4 it is</think>I cannot say.", ""},
      {R"({"comment": "Not {e4}", "move": " g1f3 "})", "g1f3"},
      {"```json\n{\"move\": \"e4\"}\n```", "e4"},
      {R"({"move": 7})", "7"},
      {"My final MOVE: e4\nCOMMENT: next I plan Nf3", "e4"},
      {"1. MOVE: e4\n2. COMMENT: my next move: Nf3", "e4"},
      {"I play e4\nCOMMENT: then Nf3", "e4"},
      {"I considered {\"move\": \"Nf3\"} but no.\nMOVE: e4", "e4"},
      {"MOVE:\n\ne4\nNot Nf3", "e4"},
      {"e2e4\n", "e2e4"},
      {"<think>maybe e4 or Nf3", ""},
      {"Legal moves: e4 Nf3\nEnd with the line \"MOVE: <move>\".", "move"},
      {"} {", ""},
      {"", ""},
  };
  for (const auto& [text, move] : cases) EXPECT_EQ(read_choice(text, kLegal).move, move) << text;
}

TEST(Choice, IsANumberWhereMovesAre) {
  for (const char* text : {"4", "MOVE: 4", "**Move:** column 4.", "1. MOVE: 4\n2. COMMENT: then 5",
                           R"({"move": 4})", "Not 3. I play 4."})
    EXPECT_EQ(read_choice(text, {"3", "4", "5"}).move, "4") << text;
  EXPECT_EQ(read_choice("MOVE: 9, or 4", {"3", "4", "5"}).move, "9");
}

TEST(Choice, MayResignOrTakeADraw) {
  EXPECT_TRUE(read_choice("MOVE: Resign", kLegal).resigns);
  EXPECT_TRUE(read_choice("MOVE: draw", kLegal).accepts_draw);
  EXPECT_FALSE(read_choice("I will not resign. MOVE e4", kLegal).resigns);
  EXPECT_FALSE(read_choice(R"({"move": "e4", "accept_draw": "false"})", kLegal).accepts_draw);
  EXPECT_EQ(read_choice("**COMMENT:** The\tcentre\nMOVE: e4", kLegal).comment, "The centre");
}

TEST(PlayerSpec, NamesAnyModel) {
  EXPECT_EQ(must(read_player_spec("llm")).external,
            (ExternalPlayer{Provider::Claude, "claude-opus-5-5", "medium"}));
  EXPECT_EQ(must(read_player_spec("claude::HIGH")).external->effort, "high");
  EXPECT_EQ(must(read_player_spec("claude:gateway:v1:none")).external,
            (ExternalPlayer{Provider::Claude, "gateway:v1", "none"}));
  EXPECT_EQ(must(read_player_spec("openai:meta/llama3:8b")).external,
            (ExternalPlayer{Provider::OpenAi, "meta/llama3:8b"}));
  EXPECT_EQ(must(read_player_spec("claude:gateway-v1:0")).external->model, "gateway-v1:0");
  for (const char* bad :
       {"openai", "openai:", "claude:x:hard", "claude:a b", "engine:0", "engine:x", "agent:1", ""})
    EXPECT_FALSE(read_player_spec(bad)) << bad;
}

}  // namespace
}  // namespace rookery
