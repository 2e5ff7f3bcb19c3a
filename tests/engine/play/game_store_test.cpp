#include "support/fake_play.hpp"

namespace rookery {
namespace {

class GameStoreTest : public FakePlayTest {
 protected:
  void shuffle(const Live& live, int plies) {
    const std::array moves = {"Nf3", "Nf6", "Ng1", "Ng8"};
    for (int ply = 0; ply < plies; ++ply) move(live, moves[live->game().plies() % 4]);
  }

  GameRecord stored(const Live& live) {
    return must(host.finish(play.games().load(live->game().record().id))).record();
  }

  std::vector<std::string> listed(GameStore::Listing listing) {
    std::vector<std::string> ids;
    for (const GameHeader& header : must(host.finish(play.games().list(listing))))
      ids.push_back(header.record.id);
    return ids;
  }

  void store_old_games(int count) {
    for (int number = 0; number < count; ++number) {
      const std::string id = "Old" + std::to_string(number);
      host.store.entries[make_key({"old-game", id})] =
          R"({"format":1,"revision":2,"variant":"chess","white":{"kind":"human"},)"
          R"("black":{"kind":"human"},"moves":[{"san":"e4","uci":"e2e4","color":"white"}],"id":")" +
          id + R"(","startFen":")" + kStart + "\"}";
    }
  }
};

/// Random moves with few captures, none of which ends the game.
Live long_game(Play& play, FakeHost& host, int plies) {
  Random random(1);
  Game game =
      must(Game::from_record({.rules = {.start_fen = kStart, .draw_rule = DrawRule::Claim}}));
  std::vector<std::string> line;
  while (game.plies() < plies) {
    const std::vector<std::string> moves = game.board().legal_moves();
    const std::string& move = moves[random.below(moves.size())];
    Game next = game;
    if (move.find_first_of("x+") != std::string::npos && random.below(50) > 0) continue;
    if (!next.move(next.turn(), {move}, 0) || next.is_over()) continue;
    game = std::move(next);
    line.push_back(move);
  }
  return must(host.finish(play.table().create({.rules = game.record().rules, .opening = line})));
}

TEST_F(GameStoreTest, AMoveWritesNoMoreInALongGameThanInAShortOne) {
  const auto bytes_of_a_move = [&](int plies) {
    const Live live = long_game(play, host, plies);
    host.store.bytes_written = 0;
    move(live, live->game().board().legal_moves()[0]);
    EXPECT_TRUE(stored(live) == live->game().record());
    return host.store.bytes_written;
  };
  const std::size_t early = bytes_of_a_move(20);
  EXPECT_LT(bytes_of_a_move(20 + 16 * 20), early + 100);
}

TEST_F(GameStoreTest, ATakebackAcrossAPageLeavesNoMoveBehind) {
  const Live live = long_game(play, host, 17);
  act(live, Black, Action::Takeback);
  act(live, White, Action::Takeback);
  EXPECT_EQ(live->game().plies(), 15);
  EXPECT_TRUE(stored(live) == live->game().record());
}

TEST_F(GameStoreTest, ListsByActivityAndStatusAndDeletesEveryEntry) {
  const std::array games = {create(), create(), create()};
  const auto id = [&](std::size_t index) { return games[index]->game().record().id; };
  host.pass(1000);
  act(games[1], White, Action::Abort);
  host.pass(1000);
  shuffle(games[0], 4);
  EXPECT_THAT(listed({{}, 9}), ElementsAre(id(0), id(1), id(2)));
  EXPECT_THAT(listed({{}, 1, 1}), ElementsAre(id(1)));
  EXPECT_THAT(listed({GameStatus::Active, 9}), ElementsAre(id(0), id(2)));
  for (std::size_t index = 0; index < games.size(); ++index)
    must(host.finish(play.table().remove(id(index))));
  EXPECT_THAT(host.store.entries, IsEmpty());
}

TEST_F(GameStoreTest, AnInterruptedUpgradeGoesOn) {
  store_old_games(120);
  host.store.write_time = 10;
  EXPECT_FALSE(host.finish(play.games().upgrade(), 5));
  EXPECT_EQ(listed({{}, 200}).size(), 50);
  must(host.finish(play.games().upgrade(), 100));
  EXPECT_EQ(listed({{}, 200}).size(), 120);
  EXPECT_EQ(must(host.finish(play.games().load("Old119"))).record().moves[0].san, "e4");
}

TEST_F(GameStoreTest, KeepsAndNamesAnOldGameThatCannotBeRead) {
  for (const auto& [text, fault] : {std::pair(R"({"format":1,"id")", "damaged"),
                                    std::pair(R"({"format":3})", "newer version")}) {
    host.store.entries[make_key({"old-game", "Old"})] = text;
    must(host.finish(play.games().upgrade()));
    EXPECT_THAT(refusal(host.finish(play.games().load("Old"))), HasSubstr(fault));
    EXPECT_EQ(host.store.entries[make_key({"game", "Old"})], text);
  }
}

}  // namespace
}  // namespace rookery
