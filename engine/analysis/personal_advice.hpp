#pragma once

#include <functional>

#include "async/task.hpp"
#include "human/prediction.hpp"
#include "review/review_views.hpp"

namespace rookery {

using PredictMove = std::function<Task<human::Prediction>(Line line, int rating)>;

struct Difficulty {
  int rating;
  /// The share of such players who play the better move.
  double finding;
  /// The share who play that or another sound one.
  double avoiding;

  /// Where nearly everyone of that rating goes wrong, a lesson would teach little.
  [[nodiscard]] bool is_avoidable() const { return avoiding >= 0.15; }
};

/// How hard a review's errors were for a player of the user's rating. A stored review is the same
/// for everyone, so this is worked out when one is shown.
struct PersonalAdvice {
  PredictMove predict;
  /// Without one, each game's tags give it.
  std::optional<int> rating;

  /// Of the error at `index` in the review of `game`. Nothing if the model cannot be had.
  Task<std::optional<Difficulty>> difficulty_of(const ReviewView& review, const Line& game,
                                                std::size_t index) const;
  /// Gives each error its `found_by`, up to a hundred of them.
  Task<> add_to(ReviewView& review) const;
};

}  // namespace rookery
