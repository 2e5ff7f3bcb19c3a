#pragma once

#include "library/games/collection.hpp"

namespace rookery {

/// A rated game.
struct RatingStep {
  std::string game_id;
  Milliseconds played_at;
  int opponent;
  /// 1, 0.5 or 0.
  double score;
  /// After the game.
  int rating;
  int deviation;

  ROOKERY_FIELDS(game_id, played_at, opponent, score, rating, deviation)
};

/// The user's rating, which follows from their games against rated opponents.
struct UserRating {
  /// Before the first rated game it is a guess from the user's games on a site, if there are any.
  std::optional<int> rating;
  /// As in Glicko: the truth is within twice this of the rating, nineteen times in twenty.
  int deviation;
  /// The oldest first.
  std::vector<RatingStep> history;

  [[nodiscard]] static UserRating of(const Collection& games, Milliseconds now);

  ROOKERY_FIELDS(rating, deviation, history)
};

}  // namespace rookery
