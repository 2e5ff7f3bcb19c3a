#pragma once

#include <functional>
#include <string>

#include "analysis/archive.hpp"
#include "review/game_review.hpp"

namespace rookery {

struct ReviewProgress {
  std::size_t searches = 0;
  /// The searches that a checkpoint spared.
  std::size_t reused = 0;
  /// The share of the moves that have been judged.
  double fraction = 0;
};

/// Judges every move of games, and keeps checkpoints as it goes.
struct GameJudge {
  Searches::Plan plan;
  const OpeningBook& book;
  Archive& archive;
  Clock& clock;
  /// The checkpoints name their job, so that those of unfinished jobs are never pruned.
  std::string job;
  std::function<void(const ReviewProgress&)> on_progress = [](const ReviewProgress& /*progress*/) {
  };
  /// How many moves are judged side by side. It is one more than the analyst takes searches, since
  /// neighbouring moves wait for the same one.
  std::size_t width = plan.analyst.review_width() + 1;

  /// Of the main line, up to its first null move. It goes on from the last checkpoint. If it is
  /// cancelled, what its searches have found is kept.
  Task<GameReview> review(const PgnGame& game) const;
};

}  // namespace rookery
