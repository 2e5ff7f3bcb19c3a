#include "library/library.hpp"

#include <gmock/gmock.h>

#include "base/folding.hpp"
#include "base/json.hpp"
#include "notation/pgn_merge.hpp"
#include "notation/pgn_writer.hpp"
#include "support/fake_play.hpp"

namespace rookery {
namespace {

using testing::HasSubstr;

class LibraryTest : public FakePlayTest {
 protected:
  LibraryTest() { add_library(catalogue); }

  Json call(std::string_view tool, Json arguments = Json::object(), Milliseconds time = 0) {
    return must(host.finish(catalogue.call_tool(host.ports, {}, tool, std::move(arguments)), time))
        .data;
  }

  Json import_game(const std::string& black, const std::string& moves = "1. e4 e5 1-0") {
    return call("import_games",
                {{"pgn", "[White \"Ada\"] [Black \"" + black + "\"] " + moves}, {"player", "Ada"}});
  }

  [[nodiscard]] bool is_stored(std::string_view text) const {
    return std::any_of(
        host.store.entries.begin(), host.store.entries.end(),
        [&](const auto& entry) { return entry.second.find(text) != std::string::npos; });
  }

  Task<SiteAnswer> ask_site() {
    asked_at.push_back(host.now());
    co_return {asked_at.size() <= refusals ? 429 : 200};
  }

  std::vector<Milliseconds> asked_at;
  std::size_t refusals = 0;
  Catalogue catalogue;
  Analyzer analyzer{play, {host}};
  Library library{analyzer,
                  {.ask_site = [this](auto&&...) { return ask_site(); },
                   .most_games = 3,
                   .background_reviews = 0}};
};

TEST_F(LibraryTest, WaitsAFullMinuteAfterEach429AndThenGivesUp) {
  const Milliseconds began = host.now();
  const Json input = {{"lichess", "ada"}, {"timeout_seconds", 300}};
  refusals = 4;
  EXPECT_EQ(call("import_games", input, 120'000)["error"], "capacity");
  EXPECT_EQ(call("import_games", input, 120'000)["state"], "done");
  for (Milliseconds& time : asked_at) time -= began;
  EXPECT_THAT(asked_at, testing::ElementsAre(0, 60'000, 120'000, 180'000, 240'000));
}

TEST_F(LibraryTest, ErasesADeletedGameAfterAnHourUntilItIsImportedAgain) {
  import_game("Secret");
  const Json id = call("find_games")["games"][0]["id"];
  call("update_library", {{"delete", {id}}});
  host.pass(3'599'000);
  EXPECT_EQ(call("find_games")["total"], 0);
  EXPECT_TRUE(is_stored("Secret"));
  host.pass(2000);
  EXPECT_EQ(call("update_library", {{"restore", {id}}})["error"], "not_found");
  EXPECT_FALSE(is_stored("Secret"));
  EXPECT_EQ(import_game("Secret")["added"], 1);
  EXPECT_EQ(call("find_games")["games"][0]["id"], id);
}

TEST_F(LibraryTest, RefusesAGamePastItsLimitOrOnAFullDiskAndKeepsTheRest) {
  import_game("Bob");
  host.store.is_full = true;
  EXPECT_EQ(import_game("Cyd")["error"], "storage");
  EXPECT_EQ(call("find_games")["total"], 1);
  host.store.is_full = false;
  import_game("Cyd");
  import_game("Dee");
  EXPECT_EQ(import_game("Eve")["message"], "The library is full: it holds 3 games here.");
  EXPECT_EQ(import_game("Bob")["known"], 1);
}

TEST_F(LibraryTest, StoresAGameOnceThatTwoProcessesAddAtTheSameMoment) {
  Collection ours(host.ports, "Ada", 3);
  Collection theirs(host.ports, "Ada", 3);
  const OpeningBook book;
  const auto game = [&](const char* moves) { return IncomingGame::of(read_pgn(moves)[0], book); };
  const Pending racing =
      start(add_games(theirs, book, {game("1. e4 *"), game("1. d4 *")}, IfDeleted::Restore),
            [](const auto&) {});
  const GameCounts counts = must(
      host.finish(add_games(ours, book, {game("1. c4 *"), game("1. e4 *")}, IfDeleted::Restore)));
  EXPECT_EQ(std::pair(counts.added, counts.known), std::pair(1, 1));
  ASSERT_TRUE(host.finish(theirs.catch_up()));
  EXPECT_EQ(theirs.games().size(), 3U);
}

TEST_F(LibraryTest, TellsOfABrokenEngineAndReviewsOnceItWorks) {
  import_game("Bob", "1. f3 e5 2. g4 Qh4# 0-1");
  host.engine_is_broken = true;
  EXPECT_EQ(call("get_insights", {}, 10'000)["error"], "engine_failed");
  host.engine_is_broken = false;
  EXPECT_EQ(call("get_insights", {}, 10'000)["habits"][0]["habit"], "allowsMate");
}

TEST_F(LibraryTest, LeavesALibraryOfANewerFormatUntouched) {
  host.store.entries[make_key({"library", "operator", "head"})] = R"({"format":2})";
  const auto before = host.store.entries;
  EXPECT_THAT(import_game("Bob")["message"].get<std::string>(), HasSubstr("A newer version"));
  EXPECT_EQ(host.store.entries, before);
}

TEST(AddedNotes, LeaveAPlayedGameItsLastMove) {
  PgnGame game = read_pgn("[White \"Ada\"] 1. e4 e5 1-0")[0];
  const PgnGame longer = read_pgn("1. e4 e5 2. Nf3 { Next } *")[0];
  add_notes(game, longer);
  add_notes(game, longer);
  add_notes(game, PgnGame(game));
  EXPECT_THAT(write_pgn(game), HasSubstr("1. e4 e5 ( 1... e5 2. Nf3 { Next } ) 1-0"));
}

TEST(Names, AreFoldedInEveryAlphabetThatHasCase) {
  EXPECT_EQ(folded("Đặng Ø. Łoś-Straße, İÇ"), "dang o. los-strasse, ic");
  EXPECT_EQ(folded("E\u0301mile"), folded("ÉMILE"));
  EXPECT_EQ(folded("КАРПОВ Ёж ΠΑΎΛΟΣ 丁立人"), folded("карпов еж παυλος 丁立人"));
  EXPECT_EQ(name_key("Carlsen,Magnus"), name_key(" magnus  CARLSEN"));
}

}  // namespace
}  // namespace rookery
