#pragma once

#include "study/learners/context.hpp"

namespace rookery {

enum class AnswerVerdict : std::uint8_t { Correct, Alternative, Inconclusive, Wrong };
constexpr std::array<std::string_view, 4> names_of(AnswerVerdict /*tag*/) {
  return {"correct", "alternative", "inconclusive", "wrong"};
}

/// Hints give the concept, the piece, the move and the line.
inline constexpr int kLastHint = 4;

struct JudgedAnswer {
  AnswerVerdict verdict = AnswerVerdict::Correct;
  /// In SAN; empty before the first answer.
  std::string move;
  std::string text;

  ROOKERY_FIELDS(verdict, move, text)
};

/// An exercise's place in a day's training.
struct TrainingStep {
  int step = 0;
  int steps = 0;
  /// Why it is there.
  std::string reason;

  ROOKERY_FIELDS(step, steps, reason)
};

/// One learner's try at one assignment. It goes into their history at the first hint or wrong move,
/// or else when it is solved, so walking away from a failure does not undo it. In a drill, each
/// position goes into the history by itself.
struct Exercise {
  static constexpr std::string_view kType = "exercise";

  std::string id;
  std::string learner;
  Assignment assignment;
  /// Both sides' moves so far.
  std::string played;
  /// For the move that is asked now.
  int hints = 0;
  std::string wrong_moves;
  bool is_settled = false;
  bool is_independent = false;
  bool is_done = false;
  int rating_change = 0;
  Day next_review = 0;
  JudgedAnswer answer{};
  /// The person gave the answer on the board, and no waiting agent has been told of it yet.
  bool is_answer_unheard = false;
  std::optional<TrainingStep> training;

  void save(LearnerContext& context) const;

  /// Up to the present position, and up to the one that was set.
  [[nodiscard]] Line line() const;
  [[nodiscard]] Line setting() const { return *assignment.setting(); }
  /// What is left of it; all of it once the exercise is done.
  [[nodiscard]] Line solution() const;

  [[nodiscard]] std::optional<JudgedAnswer> last_answer() const {
    return answer.move.empty() ? std::nullopt : std::optional(answer);
  }

  [[nodiscard]] Result<> require_open() const;
  /// Where the solution is fixed. Nothing if only an engine can tell.
  [[nodiscard]] std::optional<AnswerVerdict> verdict_on(Move move) const;
  /// `why` is the engine's reason against a wrong move.
  Task<> take_answer(LearnerContext& context, Move move, AnswerVerdict verdict,
                     const std::string& why);
  Task<> take_hint(LearnerContext& context);

  /// A wrong move, after which the learner tries again.
  Task<> refuse(LearnerContext& context, Move move, const std::string& why);
  /// A right move where the solution is not fixed. `rest` is the opponent's answer and the line
  /// that is expected after it. If it has no move of the learner's, the exercise is done.
  Task<> accept(LearnerContext& context, Move move, std::span<const Move> rest,
                const std::string& remark);
  /// Ends it unsolved.
  Task<> abandon(LearnerContext& context, Move move, const std::string& why);
  /// In the place of what is left of the solution.
  void expect(std::span<const Move> moves);

  void list(Fields& fields);

 private:
  /// Plays the move, and the reply if there is one.
  void advance(Move move, Move reply, const std::string& remark);
  Task<> finish(LearnerContext& context, Grade grade, bool is_rated);
  Task<> grade_position(LearnerContext& context, Grade grade);
  /// Records the attempt, unless that has been done.
  Task<> settle(LearnerContext& context, Grade grade, bool is_rated);
};

/// Writes the attempt into the learner's history, and returns whether it earned credit.
Task<bool> record_attempt(LearnerContext& context, const Assignment& assignment, Grade grade,
                          std::optional<Attempt::Rated> rated = {});

}  // namespace rookery
