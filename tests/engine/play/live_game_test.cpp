#include "play/game/briefing.hpp"
#include "support/fake_play.hpp"

namespace rookery {
namespace {

const Seat kEngine{.kind = PlayerKind::Engine, .level = 3};
constexpr TimeControl kMinute{60'000, 0};

class LiveGameTest : public FakePlayTest {
 protected:
  Live open_in_another_tab(const Live& original) {
    return must(host.finish(other_tab.table().open(original->game().record().id)));
  }

  Play other_tab{host.ports, {host}};
};

TEST_F(LiveGameTest, AnIllegalMoveChangesNothingTheClockIncluded) {
  const Live live = create({}, kMinute);
  move(live, White, "e4");
  move(live, Black, "e5");
  const GameRecord before = live->game().record();
  for (int attempt = 0; attempt < 3; ++attempt) {
    host.pass(5000);
    move(live, White, "Ke3");
  }
  EXPECT_TRUE(live->game().record() == before);
  EXPECT_EQ(live->game().time_left(White, host.now()), 45'000);
}

TEST_F(LiveGameTest, AnswersOnlyOnceStoredAndOneChangeAtATime) {
  const Live live = create();
  host.store.write_time = 10;
  move(live, White, "e4");
  move(live, White, "d4");
  EXPECT_THAT(answers, IsEmpty());
  EXPECT_EQ(live->game().plies(), 0);
  host.pass(10);
  EXPECT_THAT(answers, ElementsAre("ok", HasSubstr("not your turn")));
}

TEST_F(LiveGameTest, AFailedSaveLeavesTheGameAsItWas) {
  const Live live = create();
  host.store.is_full = true;
  move(live, White, "e4");
  host.store.is_full = false;
  move(live, White, "d4");
  EXPECT_THAT(answers, ElementsAre("The disk is full.", "ok"));
  EXPECT_EQ(live->game().record().moves[0].san, "d4");
}

TEST_F(LiveGameTest, TwoWritersLoseNoMove) {
  const Live first = create();
  const Live second = open_in_another_tab(first);
  move(first, White, "e4");
  move(second, White, "d4");
  move(second, Black, "e5");
  EXPECT_THAT(answers, ElementsAre("ok", HasSubstr("not your turn"), "ok"));
  EXPECT_EQ(second->game().record().moves[0].san, "e4");
}

TEST_F(LiveGameTest, CallsTheFlagByItself) {
  const Live live = create({}, kMinute);
  move(live, White, "e4");
  move(live, Black, "e5");
  host.pass(59'999);
  EXPECT_FALSE(live->game().is_over());
  host.pass(1);
  EXPECT_EQ(status_of(live->game()), "Black wins on time.");
}

TEST_F(LiveGameTest, RefusesAMoveAfterTheFlagEvenIfTheTimerIsLate) {
  const Live live = create({}, kMinute);
  move(live, White, "e4");
  move(live, Black, "e5");
  host.pass_without_timers(61'000);
  move(live, White, "Nf3");
  EXPECT_EQ(answers.back(), "The game is over. Black wins on time.");
  EXPECT_TRUE(live->game().is_over());
}

TEST_F(LiveGameTest, ClocksStandStillWhileNobodyHosts) {
  const Live live = create({}, kMinute);
  move(live, White, "e4");
  move(live, Black, "e5");
  host.pass(10'000);
  live->stop_hosting();
  const Milliseconds left_at = host.now();
  host.pass(3'600'000);
  const Live later = open_in_another_tab(live);
  later->host(left_at);
  host.pass(0);
  EXPECT_EQ(later->game().time_left(White, host.now()), 50'000);
}

TEST_F(LiveGameTest, EnginesPlayAGameToItsEnd) {
  const Live live = create({kEngine, kEngine});
  host.pass(3'600'000);
  EXPECT_TRUE(live->game().is_over());
  EXPECT_EQ(host.searches_asked, live->game().plies());
}

TEST_F(LiveGameTest, ATakebackCancelsTheEnginesSearch) {
  const Live live = create({Seat{}, kEngine});
  move(live, White, "e4");
  host.pass(FakeHost::kSearchTime / 2);
  EXPECT_TRUE(live->presence(Black).thinking);
  act(live, White, Action::Takeback);
  host.pass(10'000);
  EXPECT_EQ(live->game().plies(), 0);
  EXPECT_FALSE(live->presence(Black).thinking);
}

TEST_F(LiveGameTest, AFailedEngineShowsOnItsSeatUntilRetried) {
  host.engine_is_broken = true;
  const Live live = create({kEngine, Seat{}});
  host.pass(10'000);
  EXPECT_EQ(live->presence(White).error, "It crashed.");
  EXPECT_EQ(host.searches_asked, 1);
  host.engine_is_broken = false;
  live->retry();
  host.pass(10'000);
  EXPECT_EQ(live->game().plies(), 1);
}

TEST_F(LiveGameTest, GoesOnAfterAChangeOrAListenerThrows) {
  const Live live = create();
  const auto throws = [](const auto&... /*anything*/) { throw std::runtime_error("A bug."); };
  live->change([](Game& game, Milliseconds now) { return game.move(White, {"e4"}, now); }, throws);
  host.pass(0);
  live->change([](Game& /*game*/, Milliseconds /*now*/) -> Result<> { throw std::bad_alloc(); },
               [](const Result<GameState>& game) { EXPECT_EQ(game.error().code, "internal"); });
  {
    const Pending listening = live->changed().listen(throws);
    move(live, "e5");
  }
  move(live, "Nf3");
  EXPECT_EQ(live->game().plies(), 3);
}

}  // namespace
}  // namespace rookery
