#include "play/game/briefing.hpp"
#include "play/table/table.hpp"
#include "support/chess.hpp"
#include "support/fake_host.hpp"

namespace rookery {
namespace {

const Seat kEngine{.kind = PlayerKind::Engine, .level = 3};
constexpr TimeControl kMinute{60'000, 0};
using Live = std::shared_ptr<LiveGame>;

class LiveGameTest : public testing::Test {
 protected:
  Live create(const ByColor<Seat>& seats = {}, std::optional<TimeControl> time_control = {}) {
    Live live;
    table.create({{.start_fen = kStart, .time_control = time_control}, seats},
                 [&](Result<Live> made) { live = must(std::move(made)); });
    return live;
  }

  Live open_in_another_tab(const Live& original) {
    Live live;
    other_table.open(original->game().record().id,
                     [&](Result<Live> opened) { live = must(std::move(opened)); });
    return live;
  }

  /// Adds "ok" or the refusal to `answers` once the move is answered.
  void move(const Live& live, Color side, const std::string& text) {
    live->change([=](Game& game, Milliseconds now) { return game.move(side, {text}, now); },
                 [this](const Result<GameState>& game) {
                   answers.push_back(game ? "ok" : game.error().message);
                 });
  }

  FakeHost host;
  Random random{1};
  Ports ports{host, host, host, [this] { return random.next(); }};
  Table table{ports, {}};
  Table other_table{ports, {}};
  std::vector<std::string> answers;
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
  host.holds_saves = true;
  move(live, White, "e4");
  move(live, White, "d4");
  EXPECT_THAT(answers, IsEmpty());
  EXPECT_EQ(live->game().plies(), 0);
  host.finish_one_save();
  EXPECT_THAT(answers, ElementsAre("ok", HasSubstr("not your turn")));
}

TEST_F(LiveGameTest, AFailedSaveLeavesTheGameAsItWas) {
  const Live live = create();
  host.disk_is_full = true;
  move(live, White, "e4");
  host.disk_is_full = false;
  move(live, White, "d4");
  EXPECT_THAT(answers, ElementsAre("The disk is full.", "ok"));
  EXPECT_EQ(live->game().record().moves.at(0).san, "d4");
}

TEST_F(LiveGameTest, TwoWritersLoseNoMove) {
  const Live first = create();
  const Live second = open_in_another_tab(first);
  move(first, White, "e4");
  move(second, White, "d4");
  move(second, Black, "e5");
  EXPECT_THAT(answers, ElementsAre("ok", HasSubstr("not your turn"), "ok"));
  EXPECT_EQ(second->game().record().moves.at(0).san, "e4");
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
  later->host(left_at, [](const Result<GameState>& /*game*/) {});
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
  live->change([](Game& game, Milliseconds now) { return game.act(White, Action::Takeback, now); },
               [](const Result<GameState>& /*game*/) {});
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

TEST_F(LiveGameTest, WaitsEndOnceByEventTimeOrAbandonment) {
  const Live live = create();
  std::vector<std::string> ends;
  const auto wait = [&](const std::string& name, Milliseconds timeout) {
    return live->wait(
        Black, timeout, [](const Game& game) { return game.is_turn_of(Black); },
        [&ends, name](bool happened) {
          ends.push_back(name + (happened ? " moved" : " timed out"));
        });
  };
  const Pending patient = wait("patient", 5000);
  const Pending hasty = wait("hasty", 1000);
  (void)wait("abandoned", 5000);
  EXPECT_EQ(live->presence(Black).waits, 2);
  host.pass(2000);
  move(live, White, "e4");
  host.pass(10'000);
  EXPECT_THAT(ends, ElementsAre("hasty timed out", "patient moved"));
  EXPECT_EQ(live->presence(Black).waits, 0);
}

TEST(GameQueue, GoesOnAfterAChangeOrAListenerThrows) {
  FakeHost host;
  Ports ports{host, host, host, [] { return std::uint64_t{1}; }};
  Table table{ports, {}};
  std::shared_ptr<LiveGame> live;
  table.create({{.start_fen = kStart}}, [&](const auto& made) { live = *made; });
  const auto play = [](const char* move) {
    return [move](Game& game, Milliseconds now) { return game.move(game.turn(), {move}, now); };
  };
  const auto throws = [](const auto&... /*anything*/) { throw std::runtime_error("A bug."); };
  const auto ignore = [](const Result<GameState>& /*game*/) {};

  EXPECT_THROW(live->change(play("e4"), throws), std::runtime_error);
  live->change([](Game& /*game*/, Milliseconds /*now*/) -> Result<> { throw std::bad_alloc(); },
               [](const Result<GameState>& game) { EXPECT_EQ(game.error().code, "internal"); });
  {
    const Pending watch = live->watch(throws);
    EXPECT_THROW(live->change(play("e5"), ignore), std::runtime_error);
  }
  live->change(play("Nf3"), ignore);
  EXPECT_EQ(live->game().plies(), 3);
}

}  // namespace
}  // namespace rookery
