#pragma once

#include "review/judgement.hpp"
#include "study/sitting.hpp"

/// Tasks that come from an engine's findings, as the analysis tools report them.
namespace rookery {

struct LessonOrder {
  /// Without one, both sides' errors.
  std::optional<Color> side;
  Classification least;
  std::size_t limit;
};

/// The game that `review_game` has reviewed.
[[nodiscard]] Result<Line> game_in(const Json& review);

/// Makes a lesson, due today, of each of the worst errors. Answers `{lessons, added, themes}`.
[[nodiscard]] Result<Json> add_game_lessons(Sitting& sitting, const Json& review,
                                            const LessonOrder& order);

/// To find the best move of what `analyze_position` has answered for `line`.
[[nodiscard]] Task position_task(const Line& line, const Json& analysis);

/// Stores a task of the learner's own, unless they have it. Returns whether it is new.
bool keep_task(Sitting& sitting, Task task);

}  // namespace rookery
