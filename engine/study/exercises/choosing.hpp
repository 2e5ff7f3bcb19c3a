#pragma once

#include "study/study.hpp"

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
  /// Of a repertoire.
  std::string chapter;
  /// Of exercises that were imported from PGN.
  std::string source;
  bool only_due = false;
};

/// What is due comes first, and then what is new. Asking for puzzles gets new ones. What has been
/// set today comes again only when there is nothing else.
Task<Assignment> choose_assignment(Study& study, Call& call, LearnerContext& context,
                                   const AssignmentQuery& query);

[[nodiscard]] Texts ids_of(const std::vector<Assignment>& assignments);

/// The first of these that the learner has not solved and that is not among `avoided`.
Task<std::optional<Assignment>> first_unsolved(LearnerContext& context, const Texts& ids,
                                               const Texts& avoided);

/// The ids of the classic endings, from the easiest that suits the learner on.
[[nodiscard]] Texts classics_for(const LearnerContext& context);

/// Makes it the learner's latest exercise.
Task<Exercise> begin_exercise(Study& study, Call& call, LearnerContext& context,
                              Assignment assignment);

}  // namespace rookery
