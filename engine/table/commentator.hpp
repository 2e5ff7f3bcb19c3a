#pragma once

#include <deque>
#include <memory>
#include <set>

#include "table/live_game.hpp"

namespace rookery {

/// Assesses the positions of many games for their spectators, one search at a time. Games that
/// someone follows come first, then those that moved last; within a game, the latest position.
class Commentator {
 public:
  Commentator(Analyst& analyst, const Budget& budget) : analyst_(analyst), budget_(budget) {}

  /// To be called whenever the game may have a position without an assessment.
  void consider(const std::shared_ptr<LiveGame>& live);
  /// Puts the game ahead for as long as the result is kept. Work on a game that is over stops when
  /// the last such result is dropped.
  Pending favour(const std::shared_ptr<LiveGame>& live);

 private:
  void drop(const std::shared_ptr<LiveGame>& live);
  void assess_next();
  void assess(const std::shared_ptr<LiveGame>& live, int ply);
  void record(const std::shared_ptr<LiveGame>& live, const Line& line, Assessment assessment);

  Analyst& analyst_;
  Budget budget_;
  std::deque<std::shared_ptr<LiveGame>> queue_;
  std::multiset<const LiveGame*> favoured_;
  /// Nearly all games start alike.
  std::optional<std::pair<Position, Assessment>> last_start_;
  bool is_busy_ = false;
  /// The game that it is busy with, unless that has been dropped.
  const LiveGame* current_ = nullptr;
  Pending search_;
};

}  // namespace rookery
