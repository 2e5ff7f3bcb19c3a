// Built apart from the other tests, so that ThreadSanitizer needs only the searcher.

#include <atomic>

#include "host/helper_thread.hpp"
#include "search/searcher.hpp"
#include "search/transposition_table.hpp"
#include "support/chess.hpp"

namespace rookery {
namespace {

struct ThreadedHost : TimelessHost {
  std::atomic<int> helpers_ended = 0;

  Pending start_helper(const std::function<void()>& help) override {
    return run_on_helper_thread([this, help] {
      help();
      ++helpers_ended;
    });
  }
};

TEST(Helpers, EndWithTheSearchAndLeaveItsLinesLegal) {
  Searcher searcher(1, 4);
  ThreadedHost host;
  for (int seed = 0; seed < 6; ++seed) {
    const Line game = random_game(seed, 20);
    for (const ScoredLine& line : searcher.search({game, {.nodes = 20'000}, 2}, host).lines) {
      Position position = game.position();
      for (const Move move : line.moves) {
        ASSERT_TRUE(legal_moves(position).has(move));
        position.make(move);
      }
    }
    EXPECT_EQ(host.helpers_ended, 3 * (seed + 1));
  }
}

TEST(Helpers, FindMorphysMateInTwo) {
  ThreadedHost host;
  const Line line = line_of("kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1");
  EXPECT_EQ(moves_to_mate(Searcher(1, 3).search({line, {.depth = 16}}, host).lines[0].score), 2);
}

TEST(Helpers, StayOutOfAReproducibleSearch) {
  ThreadedHost host;
  const SearchRequest request{.line = Line(), .budget = {.depth = 7}, .starts_fresh = true};
  EXPECT_EQ(Searcher(1, 4).search(request, host).nodes, Searcher(1).search(request, host).nodes);
  EXPECT_EQ(host.helpers_ended, 0);
}

TEST(PackedEntry, MatchesNothingOnceTorn) {
  const Key key = Position().key();
  const PackedEntry ours(key, 0, {.score = 10, .depth = 5, .bound = Bound::Exact}, 1);
  const PackedEntry theirs(key, 0, {.score = 900, .depth = 9, .bound = Bound::Lower}, 1);
  EXPECT_EQ(ours.recall(key, 0).score, 10);
  EXPECT_EQ(PackedEntry({ours.words()[0], theirs.words()[1]}).recall(key, 0).bound, Bound::None);
}

}  // namespace
}  // namespace rookery
