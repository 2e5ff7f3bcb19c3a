#pragma once

#include <deque>
#include <memory>
#include <set>

#include "play/table/live_game.hpp"

namespace rookery {

/// Assesses the positions of many games for their spectators, one search at a time. Games that
/// someone follows come first, then those that moved last; within a game, the latest position.
class Assessor {
 public:
  Assessor(Analyst& analyst, const Budget& budget) : analyst_(analyst), budget_(budget) {}

  /// To be called whenever the game may have a position without an assessment.
  void consider(const Live& live);
  /// Puts the game ahead for as long as the result is kept. Work on a game that is over stops when
  /// the last such result is dropped.
  Pending favour(const Live& live);

 private:
  void drop(const Live& live);
  void assess_next();
  void assess(const Live& live, int ply);
  void record(const Live& live, const Line& line, Assessment assessment);

  Analyst& analyst_;
  Budget budget_;
  std::deque<Live> queue_;
  std::multiset<const LiveGame*> favoured_;
  /// Nearly all games start alike.
  std::optional<std::pair<Position, Assessment>> last_start_;
  bool is_busy_ = false;
  /// The game that it is busy with, unless that has been dropped.
  const LiveGame* current_ = nullptr;
  Pending search_;
};

}  // namespace rookery
