#pragma once

#include <vector>

#include "base/random.hpp"
#include "connect4/grid.hpp"
#include "search/level_ratings.hpp"

namespace rookery::connect4 {

/// Connect Four's own scale in the arena. docs/connect-four.md has the matches behind it.
inline constexpr Ladder kLevelRatings = {0, 340, 560, 820, 920, 1120, 1300, 1460, 1640};

/// Chooses one move. It works in steps of a few milliseconds, and so needs no thread of its own.
/// Above level 1 it takes any win in one, and otherwise blocks one.
class Searcher {
 public:
  /// The game is not over. Levels run from 1 to 10, with fractions.
  Searcher(const Grid& grid, double level, std::uint64_t seed);

  /// Says whether there is more to do.
  bool step();
  /// The landing that is best by the deepest search so far.
  [[nodiscard]] Cells choice() const;

 private:
  struct Candidate {
    Cells landing;
    /// The level's error of judgement.
    int noise;
    int score = 0;
    /// From the iteration that is under way.
    int next_score = 0;
  };
  struct Entry {
    Cells key = 0;
    std::int16_t lowest = 0;
    std::int16_t highest = 0;
    std::int8_t depth = -1;
    std::int8_t best_column = -1;
  };

  /// For the side to move, who has no win in one. Worthless once the step's nodes are spent.
  int search(const Grid& grid, int depth, int alpha, int beta);
  int search_moves(const Grid& grid, Cells landings, int depth, int alpha, int beta);
  [[nodiscard]] bool is_finished() const;

  Grid root_;
  std::vector<Candidate> candidates_;
  std::vector<Entry> table_;
  int deepest_ = 0;
  int depth_ = 0;
  std::size_t searched_ = 0;
  int steps_ = 0;
  int nodes_left_ = 0;
};

}  // namespace rookery::connect4
