#pragma once

#include "study/learners/context.hpp"

namespace rookery {

/// What a learner would like to do next. All of it may be left open.
struct AssignmentQuery {
  std::optional<ExerciseKind> kind;
  std::string id;
  std::string theme;
  std::optional<int> rating;
  std::optional<int> least_rating;
  std::optional<int> most_rating;
  std::string topic;
  std::optional<Color> side;
  bool only_due = false;
};

/// What is due comes first, and then what is new. Asking for puzzles gets new ones.
Task<Assignment> choose_assignment(LearnerContext& context, const AssignmentQuery& query);

/// The cards among `entries`, the soonest due first.
[[nodiscard]] std::vector<Card> cards_by_due(const std::vector<StoreEntry>& entries);

}  // namespace rookery
