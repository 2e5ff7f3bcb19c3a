#include "study/training/summary.hpp"

#include <fmt/format.h>

#include "notation/move_writer.hpp"
#include "study/exercises/concepts.hpp"
#include "study/learners/progress.hpp"

namespace rookery {
namespace {

/// These say where a tactic came up, and are none themselves.
constexpr std::string_view kNoIdeas = "opening middlegame endgame mate repertoire positionalPlay";

/// Of the puzzles and lessons that ended so.
std::set<std::string> ideas_in(const Session& session, bool were_solved) {
  std::set<std::string> ideas;
  for (const SessionItem& item : session.items) {
    const Assignment& assignment = item.assignment;
    if (item.result == StepResult::Skipped || (item.result == StepResult::Solved) != were_solved ||
        assignment.goal)
      continue;
    for (const std::string& theme : concepts_in(assignment.concepts)) {
      if (!index_among(theme, kNoIdeas)) ideas.insert(concept_name(theme));
    }
  }
  return ideas;
}

/// Empty unless it taught something new.
std::string lesson_in(const SessionItem& item) {
  const Assignment& assignment = item.assignment;
  if (item.purpose == Purpose::Due || item.result > StepResult::Helped) return "";
  if (assignment.kind == ExerciseKind::Drill) {
    const Line line =
        read_line(assignment.fen, assignment.moves + " " + assignment.solution).value_or(Line());
    return fmt::format("{}: {}", assignment.title, line_to_text(line.start(), line.moves()));
  }
  if ((!assignment.goal && assignment.topic.empty()) || assignment.explanation.empty()) return "";
  return fmt::format("{}: {}", assignment.title, assignment.explanation);
}

Texts learned_in(const Session& session) {
  Texts learned;
  for (const SessionItem& item : session.items) {
    if (std::string lesson = lesson_in(item); !lesson.empty()) learned.push_back(std::move(lesson));
  }
  const std::set<std::string> missed = ideas_in(session, false);
  Texts found;
  for (const std::string& idea : ideas_in(session, true)) {
    if (!missed.contains(idea)) found.push_back(idea);
  }
  if (!found.empty())
    learned.push_back(fmt::format("You saw these unaided: {}.", join(found, ", ")));
  if (!missed.empty())
    learned.push_back(
        fmt::format("These need more work: {}.", join({missed.begin(), missed.end()}, ", ")));
  learned.insert(learned.end(), session.advice.begin(), session.advice.end());
  return learned;
}

}  // namespace

Task<SessionSummary> sum_up(LearnerContext& context, const Session& session) {
  const auto count = [&](StepResult result) {
    return int(std::count_if(session.items.begin(), session.items.end(),
                             [&](const SessionItem& item) { return item.result == result; }));
  };
  const LearnerProgress progress = co_await progress_of(context, "");
  SessionSummary summary{.solved = count(StepResult::Solved),
                         .helped = count(StepResult::Helped),
                         .missed = count(StepResult::Missed),
                         .skipped = count(StepResult::Skipped),
                         .learned = learned_in(session),
                         .puzzle_rating = progress.puzzle_rating.rating,
                         .rating_change = session.rating_change,
                         .still_due = progress.due.total,
                         .due_tomorrow = progress.upcoming[0].count};
  summary.text = fmt::format("You solved {} of {} unaided.", summary.solved, session.items.size());
  if (summary.helped + summary.missed > 0) summary.text += " What you missed comes back tomorrow.";
  co_return summary;
}

}  // namespace rookery
