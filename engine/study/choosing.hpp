#pragma once

#include "study/sitting.hpp"

namespace rookery {

/// What a learner would like to do next. All of it may be left open.
struct Wish {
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
[[nodiscard]] Result<Task> choose_task(Sitting& sitting, const Wish& wish);

/// The learner's cards, the soonest due first.
[[nodiscard]] std::vector<Card> cards_of(Sitting& sitting);

}  // namespace rookery
