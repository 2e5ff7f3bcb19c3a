#pragma once

#include "study/sitting.hpp"

namespace rookery {

enum class Verdict : std::uint8_t { Correct, Alternative, Inconclusive, Wrong };
constexpr std::array<std::string_view, 4> names_of(Verdict /*tag*/) {
  return {"correct", "alternative", "inconclusive", "wrong"};
}

/// The ladder goes concept, piece, move, line.
inline constexpr int kLastHint = 4;

/// One learner's try at one task. It goes into their history at the first hint or wrong move, or
/// else when it is solved, so walking away from a failure does not undo it.
struct Exercise {
  std::string id;
  std::string learner;
  Task task;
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

  struct Answer {
    Verdict verdict = Verdict::Correct;
    /// In SAN; empty before the first answer.
    std::string move;
    std::string text;
    /// Given by the person, and not yet told to an agent who waits for it.
    bool is_unheard = false;
  } answer{};

  [[nodiscard]] static Result<Exercise> begin(Sitting& sitting, Task task);
  /// Seats its learner. For the empty id, the seated learner's latest.
  [[nodiscard]] static Result<Exercise> load(Sitting& sitting, const std::string& id);
  void save(Sitting& sitting) const;

  /// Up to the present position, and up to the one that was set.
  [[nodiscard]] Line line() const;
  [[nodiscard]] Line setting() const { return *task.setting(); }
  /// What is left of it.
  [[nodiscard]] Line solution() const;

  /// Nothing where only an engine can tell.
  [[nodiscard]] std::optional<Verdict> verdict_on(Move move) const;
  /// `why` is the engine's reason against a wrong move.
  void take_answer(Sitting& sitting, Move move, Verdict verdict, const std::string& why);
  void take_hint(Sitting& sitting);

  void list(Fields& fields);

 private:
  void advance(Move move);
  void settle(Sitting& sitting, Grade grade, bool is_rated);
};

/// Writes the attempt into the learner's history, and returns whether it earned credit.
bool record_attempt(Sitting& sitting, const Task& task, Grade grade, bool is_rated = false);

}  // namespace rookery
