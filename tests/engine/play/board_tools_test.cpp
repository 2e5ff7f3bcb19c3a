// What the tools answer is tested on the WASM module. These tests run under the sanitizers, and
// are about calls that overlap, outlive their game, or are dropped.

#include "analysis/analyzer.hpp"
#include "support/fake_play.hpp"

namespace rookery {
namespace {

class BoardToolsTest : public FakePlayTest {
 protected:
  BoardToolsTest() {
    for (const auto add : {add_page_play, add_analysis}) add(catalogue);
    host.ports.catalogue = &catalogue;
  }

  Pending call(const char* tool, std::string_view arguments, std::function<void(Reply)> done) {
    const Caller caller{.tab = tab, .usual_wait = 25'000};
    return start(catalogue.call_tool(host.ports, caller, tool, must(parse_json(arguments))),
                 [done = std::move(done)](Result<Reply> reply) { done(must(std::move(reply))); });
  }

  Pending call(const char* tool, std::string_view arguments = "{}") {
    Pending calling =
        call(tool, arguments, [this](Reply reply) { replies.push_back(std::move(reply)); });
    host.pass(0);
    return calling;
  }

  Catalogue catalogue;
  Analyzer analyzer{play, {host}};
  std::shared_ptr<Tab> tab = std::make_shared<Tab>([](auto&&... /*event*/) {}, "");
  Random random{1};
  std::vector<Reply> replies;
};

TEST_F(BoardToolsTest, AMoveThatWaitsReturnsTheReplyWithABriefing) {
  (void)call("chess-new-game", R"({"opponent": "engine", "agent_color": "white"})");
  const Pending move = call("chess-make-move", R"({"move": "e4", "wait": true, "detail": "full"})");
  EXPECT_EQ(replies.size(), 1);
  host.pass(1000);
  EXPECT_EQ(replies.at(1).data["wait"], "human-moved");
  EXPECT_THAT(replies.at(1).data["state"].value("briefing", ""),
              HasSubstr("YOUR TURN as White, ply 3."));
}

TEST_F(BoardToolsTest, AWaitEndsAfterTwentyFiveSeconds) {
  const Pending wait = call("chess-wait-for-human-move");
  host.pass(24'999);
  EXPECT_EQ(replies.size(), 0);
  host.pass(1);
  EXPECT_EQ(replies.at(0).data["outcome"], "timeout");
}

TEST_F(BoardToolsTest, NoCallIsAnsweredTwiceOrLeftHanging) {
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
    Pending pending =
        call(tool, arguments, [&answers, index](const Reply& /*reply*/) { ++answers[index]; });
    if (random.below(5) > 0) kept.emplace(index, std::move(pending));
    host.pass(random.below(3) == 0 ? random.below(3000) : 0);
  }
  host.pass(60'000);
  EXPECT_THAT(answers, testing::Each(testing::Le(1)));
  for (const auto& entry : kept) EXPECT_EQ(answers[entry.first], 1) << entry.first;
}

}  // namespace
}  // namespace rookery
