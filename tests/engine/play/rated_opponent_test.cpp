#include "play/game/game_pgn.hpp"
#include "study/starter.hpp"
#include "support/fake_play.hpp"

namespace rookery {
namespace {

const Seat kPerson{.rating = 1320};
const Seat kRated{.kind = PlayerKind::Engine, .rating = 1400};

class RatedOpponentTest : public FakePlayTest {
 protected:
  RatedOpponentTest() { host.assets["policy"] = starter_asset("policy"); }

  Live start_with(Table::NewGame game) {
    return must(host.finish(paced.table().create(std::move(game))));
  }

  /// Until it is over, or has had far longer than it needs.
  const Game& played_out(const Live& live) {
    for (int wait = 0; wait < 600 && !live->game().is_over(); ++wait) host.pass(1000);
    return live->game();
  }

  Play paced{host.ports, {host, {.move_delay = 10}}};
};

TEST_F(RatedOpponentTest, TakesItsTimeOnItsOwnClockUnlessItIsInstant) {
  for (const bool is_instant : {false, true}) {
    Seat opponent = kRated;
    opponent.is_instant = is_instant;
    const Live live =
        start_with({.rules = {.start_fen = kStart, .time_control = TimeControl{600'000, 0}},
                    .seats = {kPerson, opponent},
                    .opening = {"d4", "d5", "c4", "e6", "Nc3", "Nf6", "Bg5", "Be7", "e3"}});
    host.pass(FakeHost::kSearchTime + 100);
    EXPECT_EQ(live->game().plies(), is_instant ? 10 : 9);
    host.pass(40'000);
    ASSERT_EQ(live->game().plies(), 10);
    EXPECT_EQ(live->game().time_left(Black, host.now()) < 599'500, !is_instant);
  }
}

TEST_F(RatedOpponentTest, MatesWithARookEvenAtTheLowestRating) {
  host.search_nodes = 20'000;
  const Live live = start_with({.rules = {.start_fen = "8/8/8/4k3/8/8/8/R3K3 w - - 0 1"},
                                .seats = {Seat{.kind = PlayerKind::Engine, .rating = 600},
                                          Seat{.kind = PlayerKind::Engine, .level = 9}}});
  EXPECT_EQ(played_out(live).record().outcome, (Outcome{Termination::Checkmate, White}));
}

TEST_F(RatedOpponentTest, ResignsALostGame) {
  // Black has given away the queen and two pieces.
  const Texts opening =
      moves_in_text("e4 e5 Nf3 Qh4 Nxh4 Ba3 Nxa3 Nf6 d3 Ng4 Qxg4 d6 Qxc8+ Ke7 Qxh8 Nd7 Qxa8");
  int resignations = 0;
  for (int game = 0; game < 5; ++game) {
    const Live live = start_with({.rules = {.start_fen = kStart},
                                  .seats = {Seat{.kind = PlayerKind::Engine, .rating = 800},
                                            Seat{.kind = PlayerKind::Engine, .rating = 2200}},
                                  .opening = opening});
    resignations +=
        int(played_out(live).record().outcome == Outcome{Termination::Resignation, White});
  }
  EXPECT_GE(resignations, 4);
}

TEST_F(RatedOpponentTest, WaitsForARetryWhileTheModelCannotBeLoaded) {
  host.assets["policy"] = "";
  const Live live = create({kRated, kPerson});
  host.pass(1000);
  EXPECT_THAT(live->problem(White, true), testing::Optional(HasSubstr("could not be loaded")));
  host.assets["policy"] = starter_asset("policy");
  live->retry();
  host.pass(1000);
  EXPECT_EQ(live->game().plies(), 1);
}

TEST_F(RatedOpponentTest, CountsForThePersonOnlyWithoutHelp) {
  const auto counts = [](const Live& live) {
    return must(game_to_pgn(live->game(), false, nullptr)).find("[WhiteElo \"1320\"]") !=
           std::string::npos;
  };
  const auto fresh = [&] { return create({kPerson, kRated}); };
  EXPECT_TRUE(counts(fresh()));
  EXPECT_FALSE(counts(create({kPerson, Seat{.kind = PlayerKind::Engine}})));
  EXPECT_FALSE(counts(start_with({{.start_fen = kStart}, {kPerson, kRated}, /*show_eval=*/true})));
  EXPECT_FALSE(
      counts(start_with({{.start_fen = "rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"},
                         {kPerson, kRated}})));

  const Live taken_back = fresh();
  move(taken_back, "e4");
  act(taken_back, White, Action::Takeback);
  EXPECT_FALSE(counts(taken_back));

  const Live weakened = fresh();
  change(weakened, [](Game& game, Milliseconds /*now*/) {
    return game.reseat(Black, {.kind = PlayerKind::Engine, .rating = 600});
  });
  EXPECT_FALSE(counts(weakened));

  const Live ended = fresh();
  act(ended, White, Action::Resign);
  change(ended,
         [](Game& game, Milliseconds /*now*/) { return game.show_evaluation(true), Result<>(); });
  EXPECT_TRUE(counts(ended));
}

}  // namespace
}  // namespace rookery
