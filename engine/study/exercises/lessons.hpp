#pragma once

#include "analysis/personal_advice.hpp"
#include "analysis/views.hpp"
#include "study/learners/context.hpp"

/// Assignments that come from an engine's findings.
namespace rookery {

inline constexpr std::string_view kOwnGames = "Your own games";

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

/// Of the lesson or the exercise that is set in this position.
[[nodiscard]] std::string assignment_id(const Position& position, ExerciseKind kind);
/// With that id, and nothing to solve yet.
[[nodiscard]] Assignment assignment_after(const Line& line, ExerciseKind kind);

/// To find a better move than the error at `index`. `job_id` is that of the review's job, if it had
/// one.
[[nodiscard]] Result<Assignment> lesson_of(const ReviewView& review, std::size_t index,
                                           std::string job_id = {});
/// Takes errors in the order of their cost, and puts those first that the learner could have
/// avoided.
class LessonPicker {
 public:
  LessonPicker(const PersonalAdvice& advice, int limit) : advice_(advice), limit_(limit) {}

  /// False once no further error would be picked, or enough have been looked at.
  [[nodiscard]] bool wants_more() const;
  Task<> offer(const ReviewView& review, std::size_t index, std::string job_id = {});
  [[nodiscard]] std::vector<Assignment> picked() const;

 private:
  const PersonalAdvice& advice_;
  std::size_t limit_;
  std::vector<Assignment> avoidable_;
  std::vector<Assignment> hard_;
};

/// Of the errors in one game.
Task<std::vector<Assignment>> lessons_of(const ReviewView& review, const LessonOrder& order,
                                         const PersonalAdvice& advice, std::string job_id = {});

/// Stores those that the learner does not have, as due today.
Task<GameLessons> add_lessons(LearnerContext& context, const std::vector<Assignment>& lessons);

/// To find the best move at the end of `line`.
[[nodiscard]] Assignment position_assignment(const Line& line, const PositionAnalysis& analysis);

/// Stores an assignment of the learner's own, unless they have it. Says whether it is new.
Task<bool> keep_assignment(LearnerContext& context, Assignment assignment);

}  // namespace rookery
