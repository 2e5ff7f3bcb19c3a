#pragma once

#include "analysis/views.hpp"
#include "study/learners/context.hpp"

/// Assignments that come from an engine's findings.
namespace rookery {

struct LessonOrder {
  /// Without one, both sides' errors.
  std::optional<Color> side;
  Classification least = Classification::Mistake;
  int limit = 20;
};

struct LessonSummary {
  std::string id;
  std::string fen;
  std::string title;
  bool is_new;

  ROOKERY_FIELDS(id, fen, title, is_new)
};

struct GameLessons {
  std::vector<LessonSummary> lessons;
  int added = 0;
  /// The concepts that came up more than once.
  Texts themes;

  ROOKERY_FIELDS(lessons, added, themes)
};

/// Makes a lesson, due today, of each of the worst errors. `job` has reviewed one game.
Task<GameLessons> add_game_lessons(LearnerContext& context, const JobView& job,
                                   const LessonOrder& order);

/// To find the best move at the end of `line`.
[[nodiscard]] Assignment position_assignment(const Line& line, const PositionAnalysis& analysis);

/// Stores an assignment of the learner's own, unless they have it. Says whether it is new.
Task<bool> keep_assignment(LearnerContext& context, Assignment assignment);

}  // namespace rookery
