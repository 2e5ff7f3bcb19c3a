#include "search/searcher.hpp"

#include <set>

#include "search/static_exchange.hpp"
#include "search/tree/move_picker.hpp"
#include "support/chess.hpp"

namespace rookery {
namespace {

/// Each look at the clock costs a millisecond.
struct TickingHost : SearchHost {
  Milliseconds time = 0;
  int polls_before_stop = -1;
  Milliseconds now() override { return ++time; }
  bool wants_stop() override { return polls_before_stop-- == 0; }
};

SearchReport search(const SearchRequest& request) {
  TickingHost host;
  return Searcher(1).search(request, host);
}

std::string best_of(const Line& line, int depth) {
  return to_san(line.position(), search({line, {.depth = depth}}).lines.at(0).moves.at(0));
}

TEST(Searcher, FindsMorphysMateInTwo) {
  const Line line = line_of("kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1");
  const SearchReport report = search({line, {.depth = 12}});
  EXPECT_EQ(to_san(line.position(), report.lines[0].moves[0]), "Ra6");
  EXPECT_EQ(moves_to_mate(report.lines[0].score), 2);
}

TEST(Searcher, SeesThroughTheLaskerReichhelmEnding) {
  EXPECT_EQ(best_of(line_of("8/k7/3p4/p2P1p2/P2P1P2/8/8/K7 w - - 0 1"), 30), "Kb1");
}

TEST(Searcher, GivesATrueScoreWithOneLegalMove) {
  const SearchReport report =
      search({line_of("7k/8/8/8/8/8/6q1/7K w - - 0 1"), {.clock = TimeLeft{60'000}}});
  EXPECT_EQ(report.lines.at(0).score, kDraw);
  EXPECT_LT(report.depth, 10) << "and wastes no time on it";
}

TEST(Searcher, KnowsRepetitionFromTheGame) {
  const Line line = line_of("6k1/8/8/8/8/8/q7/6NK b - - 0 1", "Qa3 Nh3 Qa2 Ng1 Qa3 Nh3 Qa2");
  const SearchReport report = search({line, {.depth = 6}});
  EXPECT_EQ(to_san(line.position(), report.lines[0].moves[0]), "Ng1");
  EXPECT_EQ(report.lines[0].score, kDraw);
  EXPECT_LT(search({Line(line.position()), {.depth = 6}}).lines[0].score, -300);
}

TEST(Searcher, RanksDistinctLegalLines) {
  for (int seed = 0; seed < 12; ++seed) {
    const Line game = random_game(seed, 30);
    const SearchReport report = search({game, {.nodes = 6000}, 4});
    ASSERT_EQ(report.lines.size(), std::min(4, count_legal_moves(game.position())));
    std::set<std::string> firsts;
    for (const ScoredLine& line : report.lines) {
      Position position = game.position();
      firsts.insert(to_uci(position, line.moves[0]));
      for (const Move move : line.moves) {
        ASSERT_TRUE(legal_moves(position).has(move));
        position.make(move);
      }
    }
    EXPECT_EQ(firsts.size(), report.lines.size());
    EXPECT_TRUE(std::is_sorted(report.lines.begin(), report.lines.end(),
                               [](const auto& a, const auto& b) { return a.score > b.score; }));
  }
}

TEST(Searcher, KeepsToTheRootMovesGiven) {
  const Line line = line_of(kStart, "f3 e5");
  const SearchReport report =
      search({line, {.depth = 4}, 3, {must(read_move(line.position(), "g4"))}});
  ASSERT_EQ(report.lines.size(), 1);
  EXPECT_EQ(moves_to_mate(report.lines[0].score), -1);
}

TEST(Searcher, StopsAtEachKindOfLimitWithAMove) {
  EXPECT_EQ(search({Line(), {.nodes = 5000}}).nodes, 5000);
  EXPECT_EQ(search({Line(), {.nodes = 1}}).lines.size(), 1);
  EXPECT_LE(search({Line(), {.time = 20}}).elapsed, 23);
  TickingHost host;
  host.polls_before_stop = 2;
  EXPECT_LT(Searcher(1).search({Line()}, host).nodes, 3100);
}

TEST(Searcher, MatesABareKingWithinFiftyMoves) {
  for (const char* fen : {"8/8/8/4k3/8/8/8/3QK3 w", "8/8/8/4k3/8/8/8/R3K3 w",
                          "8/8/8/4k3/8/8/8/2B1KB2 w", "8/8/8/4k3/8/8/8/1NB1K3 w"}) {
    Line line = line_of(fen);
    Searcher searcher(4);
    TimelessHost host;
    while (!line.outcome(DrawRule::Auto))
      line.play(searcher.search({line, {.nodes = 30'000}}, host).lines[0].moves[0]);
    EXPECT_EQ(result_of(line.outcome(DrawRule::Auto)), "1-0") << fen;
  }
}

TEST(Budget, NeverRisksTheFlag) {
  for (const Milliseconds remaining : {50, 1000, 60'000}) {
    for (const Milliseconds increment : {0, 30'000}) {
      const Budget budget{.clock = TimeLeft{remaining, increment}};
      EXPECT_LE(budget.deadline(), remaining / 2);
      EXPECT_LE(budget.target_time(), budget.deadline());
    }
  }
}

TEST(Budget, LeavesTheOverheadOfEveryMoveOnTheClock) {
  TimeLeft clock{.remaining = 10'000, .increment = 600, .overhead = 500};
  for (int move = 0; move < 200; ++move) {
    clock.remaining -= *Budget{.clock = clock}.deadline() + clock.overhead;
    ASSERT_GT(clock.remaining, 0) << move;
    clock.remaining += clock.increment;
  }
}

TEST(Searcher, IgnoresItsClockWhileItPonders) {
  struct PonderingHost : TickingHost {
    bool is_pondering() override { return time < 100; }
  } host;
  const SearchReport report = Searcher(1).search({Line(), {.clock = TimeLeft{200}}}, host);
  EXPECT_THAT(report.elapsed, testing::AllOf(testing::Ge(99), testing::Le(103)));
}

TEST(Searcher, CarriesNothingFromOneNetToTheOther) {
  const SearchRequest weak{.line = Line(), .budget = {.nodes = 5000}, .is_handicapped = true};
  TimelessHost host;
  Searcher used(1);
  const Score strong = used.search({Line(), {.nodes = 5000}}, host).lines[0].score;
  const ScoredLine fresh = search(weak).lines[0];
  const ScoredLine after = used.search(weak, host).lines[0];
  EXPECT_EQ(after.score, fresh.score);
  EXPECT_EQ(after.moves, fresh.moves);
  EXPECT_NE(after.score, strong);
}

TEST(StaticExchange, CountsThePiecesBehindOthers) {
  const auto gain_is = [](const char* fen, const char* san, Score gain) {
    const Position position = position_of(fen);
    const Move move = must(read_move(position, san));
    return exchange_reaches(position, move, gain) && !exchange_reaches(position, move, gain + 1);
  };
  EXPECT_TRUE(gain_is("3r3k/8/8/3p4/8/8/3R4/K7 w", "Rxd5", 100 - 530));
  EXPECT_TRUE(gain_is("3r3k/8/8/3p4/8/8/3R4/K2R4 w", "Rxd5", 100));
  EXPECT_TRUE(gain_is("8/8/4k3/3p4/8/8/3R4/K2R4 w", "Rxd5", 100));
}

TEST(MovePicker, GivesEachLegalMoveOnceWhateverItsHints) {
  History history;
  MovePicker::Hints hints;
  for_random_positions(10, [&](const Position& position) {
    History::View view;
    history.focus(view, position, {kNoArrival, kNoArrival, kNoArrival});
    MovePicker picker(position, history, &view, hints);
    MoveList picked;
    while (const Move move = picker.next()) picked.add(move);
    const MoveList legal = legal_moves(position);
    ASSERT_TRUE(std::is_permutation(picked.begin(), picked.end(), legal.begin(), legal.end()))
        << to_fen(position);
    if (position.turn() == White && legal.size() > 3) hints = {legal[1], legal[3]};
  });
}

}  // namespace
}  // namespace rookery
