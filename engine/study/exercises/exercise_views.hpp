#pragma once

#include "play/game/board_view.hpp"
#include "study/exercises/exercise.hpp"

/// What a learner is told of an exercise. Nothing here gives the answer away before its hint.
namespace rookery {

enum class HintKind : std::uint8_t { Concept, Piece, Move, Line };
constexpr std::array<std::string_view, kLastHint> names_of(HintKind /*tag*/) {
  return {"concept", "piece", "move", "line"};
}

enum class ExerciseState : std::uint8_t { Open, Done };
constexpr std::array<std::string_view, 2> names_of(ExerciseState /*tag*/) {
  return {"open", "done"};
}

struct Hint {
  int level;
  HintKind kind;
  std::string text;
  /// Where the piece stands, from the second hint on.
  IfAny<std::string> square;
  /// From the third hint on.
  IfAny<std::string> move;
  IfAny<MoveView> arrow;
  IfAny<Texts> line;

  /// `solution` starts at the position that is asked.
  [[nodiscard]] static Hint of(const Assignment& assignment, const Line& solution, int level);

  ROOKERY_FIELDS(level, kind, text, square, move, arrow, line)
};

/// What is told once an exercise is done.
struct ExerciseOutcome {
  bool independent;
  Texts solution;
  Texts concepts;
  std::string explanation;
  IfAny<int> rating_change;
  IfAny<std::string> job_id;
  /// The `id` with which to start a guided lesson's next step.
  IfAny<std::string> next_id;

  ROOKERY_FIELDS(independent, solution, concepts, explanation, rating_change, job_id, next_id)
};

struct GuidedStep {
  std::string topic;
  int step;
  int steps;

  ROOKERY_FIELDS(topic, step, steps)
};

struct ExerciseView {
  std::string exercise_id;
  /// What `start_exercise` takes to set the same again.
  std::string id;
  ExerciseKind kind;
  std::string learner;
  ExerciseState state;
  std::string fen;
  Color side;
  std::string title;
  std::string prompt;
  std::string source;
  std::optional<std::string> opponent_move;
  std::string start_fen;
  Texts played;
  std::vector<Hint> hints;
  Texts wrong_moves;
  IfAny<int> rating;
  IfAny<Goal> goal;
  IfAny<TrainingStep> training;
  Spread<std::optional<GuidedStep>> guided;
  IfAny<std::string> next_review;
  Spread<std::optional<ExerciseOutcome>> outcome;
  IfAny<std::string> url;

  /// With the link to its board, if there is a `site`.
  [[nodiscard]] static ExerciseView of(const Exercise& exercise, const std::string& site = {});

  ROOKERY_FIELDS(exercise_id, id, kind, learner, state, fen, side, title, prompt, source,
                 opponent_move, start_fen, played, hints, wrong_moves, rating, goal, training,
                 guided, next_review, outcome, url)
};

/// All that a page needs to show a line's last position and take a move there.
struct StudyBoard {
  std::string fen;
  Color turn;
  Spread<BoardMarks> marks;
  Spread<MoveChoices> choices;

  [[nodiscard]] static StudyBoard of(const Line& line);

  ROOKERY_FIELDS(fen, turn, marks, choices)
};

/// An exercise as a page shows it.
struct ExerciseSnapshot {
  Spread<ExerciseView> exercise;
  StudyBoard board;
  std::optional<JudgedAnswer> last_answer;

  [[nodiscard]] static ExerciseSnapshot of(const Exercise& exercise);

  ROOKERY_FIELDS(exercise, board, last_answer)
};

struct LearnerName {
  std::string learner;

  ROOKERY_FIELDS(learner)
};

struct StudyChange {
  std::string learner;
  /// The name of a learner who has just been renamed or removed.
  IfAny<std::string> former;

  ROOKERY_FIELDS(learner, former)
};

inline constexpr Event<ExerciseSnapshot> kExerciseEvent{"exercise"};
/// Says that a learner's records have changed.
inline constexpr Event<StudyChange> kStudyEvent{"study"};

/// Publishes both.
void show_exercise(const Tab& tab, const Exercise& exercise);

}  // namespace rookery
