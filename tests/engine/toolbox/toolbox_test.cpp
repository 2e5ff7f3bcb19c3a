// What the tools answer is tested on the WASM module. These tests run under the sanitizers, and
// are about calls that overlap, outlive their game, or are dropped.

#include "toolbox/toolbox.hpp"

#include "support/chess.hpp"
#include "support/fake_host.hpp"

namespace rookery {
namespace {

class ToolboxTest : public testing::Test {
 protected:
  Pending call(std::string_view tool, std::string_view arguments = "{}") {
    return toolbox.call(tool, must(parse_json(arguments)),
                        [this](Reply reply) { replies.push_back(std::move(reply)); });
  }

  FakeHost host;
  Random random{1};
  std::vector<Reply> replies;
  Toolbox toolbox{{host, host, host, [this] { return random.next(); }},
                  {host},
                  {host},
                  {},
                  [](const Json& /*event*/) {}};
};

TEST_F(ToolboxTest, AMoveThatWaitsReturnsTheReplyWithABriefing) {
  (void)call("chess-new-game", R"({"opponent": "engine", "agent_color": "white"})");
  const Pending move = call("chess-make-move", R"({"move": "e4", "wait": true})");
  EXPECT_EQ(replies.size(), 1);
  host.pass(1000);
  EXPECT_EQ(replies.at(1).data["wait"], "human-moved");
  EXPECT_THAT(replies.at(1).text, HasSubstr("YOUR TURN as White, ply 3."));
}

TEST_F(ToolboxTest, AWaitEndsAfterTwentyFiveSeconds) {
  const Pending wait = call("chess-wait-for-human-move");
  host.pass(24'999);
  EXPECT_EQ(replies.size(), 0);
  host.pass(1);
  EXPECT_EQ(replies.at(0).data["outcome"], "timeout");
}

TEST_F(ToolboxTest, NoCallIsAnsweredTwiceOrLeftHanging) {
  const std::vector<std::array<const char*, 2>> calls = {
      {"chess-new-game", R"({"opponent": "engine", "initialMinutes": 0.2})"},
      {"chess-new-game", R"({"humanColor": "b"})"},
      {"chess-make-move", R"({"move": "a3", "wait": true})"},
      {"chess-make-move", R"({"move": "h6", "wait": true})"},
      {"chess-make-move", R"({"move": "b3"})"},
      {"chess-wait-for-human-move", "{}"},
      {"chess-game-action", R"({"action": "takeback"})"},
      {"chess-suggest-move", "{}"},
      {"analyze_position", "{}"},
      {"evaluate_move", "{}"},
  };
  std::vector<int> answers(400);
  std::map<std::size_t, Pending> kept;
  for (std::size_t index = 0; index < answers.size(); ++index) {
    const auto& [tool, arguments] = calls[random.below(calls.size())];
    Pending pending = toolbox.call(tool, must(parse_json(arguments)),
                                   [&answers, index](const Reply& /*reply*/) { ++answers[index]; });
    if (random.below(5) > 0) kept.emplace(index, std::move(pending));
    host.pass(random.below(3) == 0 ? random.below(3000) : 0);
  }
  host.pass(60'000);
  EXPECT_THAT(answers, testing::Each(testing::Le(1)));
  for (const auto& entry : kept) EXPECT_EQ(answers[entry.first], 1) << entry.first;
}

}  // namespace
}  // namespace rookery
