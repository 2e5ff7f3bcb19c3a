// A relay's own tests see most of this. Here are the orders of events that they cannot arrange.

#include "play/table/game_keeper.hpp"

#include "support/fake_play.hpp"

namespace rookery {
namespace {

class GameKeeperTest : public FakePlayTest {
 protected:
  GameKeeper keeper{play.table(), {.idle_timeout = 60'000, .assessment = Budget{}}};
};

TEST_F(GameKeeperTest, AssessesAFollowedGameFirstAndItsLatestPositionFirst) {
  const Live followed = create();
  const Live busy = create();
  const Pending interest = keeper.follow(followed);
  for (const char* san : {"e4", "e5"}) move(followed, san);
  move(busy, "d4");
  host.pass(2 * FakeHost::kSearchTime);
  EXPECT_TRUE(followed->game().assessment(2));
  EXPECT_FALSE(followed->game().assessment(1));
  EXPECT_FALSE(busy->game().assessment(1));
  host.pass(1000);
  EXPECT_TRUE(busy->game().assessment(0) && busy->game().assessment(1));
  EXPECT_EQ(host.searches_asked, 4) << "The start position is searched once.";
}

TEST_F(GameKeeperTest, DropsTheAssessmentOfAMoveThatWasTakenBack) {
  const Live live = create();
  for (const char* san : {"f3", "e5"}) move(live, san);
  host.pass(1000);
  move(live, "g4");
  for (const Color side : kColors) act(live, side, Action::Takeback);
  move(live, "e4");
  host.pass(1000);
  EXPECT_FALSE(is_mate(live->game().assessment(3)->for_white));
}

TEST_F(GameKeeperTest, CountsNoAssessmentAsActivity) {
  const Live live = create();
  move(live, "e4");
  const Milliseconds moved_at = host.now();
  host.pass(59'000);
  EXPECT_EQ(live->game().record().updated_at, moved_at);
  EXPECT_EQ(keeper.active_games(), 1);
  host.pass(1000);
  EXPECT_EQ(live->game().record().outcome->termination, Termination::Aborted);
  EXPECT_EQ(keeper.active_games(), 0);
}

TEST_F(GameKeeperTest, AnEngineTriesAgainByItselfAfterAFullDisk) {
  const Live live = create({Seat{.kind = PlayerKind::Engine}, Seat{}});
  host.store.is_full = true;
  host.pass(1000);
  EXPECT_EQ(live->presence(White).error, "The disk is full.");
  host.store.is_full = false;
  host.pass(6000);
  EXPECT_EQ(live->game().plies(), 1);
}

TEST(SeatKeys, TheClaimantsKeyOutlastsAnyNumberOfSessions) {
  Game game = must(Game::from_record({.rules = {.start_fen = kStart}}));
  ASSERT_TRUE(game.claim(White, "token", ""));
  for (int session = 0; session < 50; ++session) game.share(White, std::to_string(session));
  const Seat& seat = game.seat(White);
  EXPECT_TRUE(seat.opens_to("token") && seat.opens_to("49"));
  EXPECT_FALSE(seat.opens_to("0") || seat.opens_to("") || seat.opens_to("toke"));
}

}  // namespace
}  // namespace rookery
