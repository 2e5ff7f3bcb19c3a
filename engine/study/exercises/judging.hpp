#pragma once

#include "study/study.hpp"

/// What comes of a learner's move.
namespace rookery {

/// Judges the answer and records it. One from the board is news for an agent that waits.
Task<Exercise> judge_answer(Study& study, Call& call, Study::ExerciseChoice choice,
                            std::string answer, Profile profile, bool is_from_board);

/// What a wrong answer runs into. None of it names the solution.
struct Refutation {
  std::string text;
  /// It starts with the wrong move.
  Texts line;
  Texts motifs;
  /// At its end, from White's side.
  std::string eval;

  ROOKERY_FIELDS(text, line, motifs, eval)
};

/// For a move at the end of `line`. Nothing if the engine finds it sound, as a move that is only
/// missing from a repertoire may be.
Task<std::optional<Refutation>> refute(Analyzer& analyzer, Call& call, Line line, std::string move);

/// For `OpenQuestions`: what a learner's tutor follows.
[[nodiscard]] inline std::string learner_topic(const std::string& learner) {
  return "learner " + learner;
}

}  // namespace rookery
