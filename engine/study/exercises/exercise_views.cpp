#include "study/exercises/exercise_views.hpp"

#include <fmt/format.h>

#include "notation/fen.hpp"
#include "notation/letters.hpp"
#include "notation/move_writer.hpp"
#include "play/game/chess_view.hpp"
#include "study/exercises/concepts.hpp"

namespace rookery {
namespace {

ExerciseOutcome outcome_of(const Exercise& exercise) {
  const Assignment& assignment = exercise.assignment;
  const Line solution = exercise.solution();
  ExerciseOutcome outcome{.independent = exercise.is_independent,
                          .solution = line_to_san(solution.start(), solution.moves()),
                          .concepts = concepts_in(assignment.concepts),
                          .explanation = assignment.explanation,
                          .job_id = assignment.review};
  if (assignment.is_rated()) outcome.rating_change = exercise.rating_change;
  if (assignment.step < assignment.steps)
    outcome.next_id = guided_id(assignment.topic, assignment.step + 1);
  return outcome;
}

}  // namespace

Hint Hint::of(const Assignment& assignment, const Line& solution, int level) {
  const Position& position = solution.start();
  const Move move = solution.moves()[0];
  const MoveView shown = MoveView::of(position, move);
  // The rest of a drill's line has answers that are still to be asked.
  const bool is_drill = assignment.kind == ExerciseKind::Drill;
  const auto line = std::span(solution.moves()).first(is_drill ? 1 : solution.moves().size());
  const std::array<std::string, kLastHint> texts = {
      assignment.idea.empty() ? std::string(idea_of(assignment.concepts)) : assignment.idea,
      fmt::format("Look at your {} on {}.", name_of(position.at(move.from()).role()), shown.from),
      fmt::format("Play {}.", shown.san),
      fmt::format("{} {}.", is_drill ? "Your repertoire has" : "The line is",
                  line_to_text(position, line))};
  Hint hint{level, HintKind(level - 1), texts[std::size_t(level - 1)]};
  if (hint.kind >= HintKind::Piece) hint.square = shown.from;
  if (hint.kind >= HintKind::Move) hint.move = shown.san;
  if (hint.kind >= HintKind::Move) hint.arrow = shown;
  if (hint.kind >= HintKind::Line) hint.line = line_to_san(position, line);
  return hint;
}

ExerciseView ExerciseView::of(const Exercise& exercise, const std::string& site) {
  const Assignment& assignment = exercise.assignment;
  const Line setting = exercise.setting();
  const Line line = exercise.line();
  const Texts sans = line_to_san(line.start(), line.moves());
  const std::vector<std::string_view> wrong_moves = split_words(exercise.wrong_moves);
  ExerciseView view{.exercise_id = exercise.id,
                    .id = assignment.id,
                    .kind = assignment.kind,
                    .learner = exercise.learner,
                    .state = exercise.is_done ? ExerciseState::Done : ExerciseState::Open,
                    .fen = to_exact_fen(line.position()),
                    .side = setting.position().turn(),
                    .title = assignment.title,
                    .prompt = assignment.prompt,
                    .source = assignment.source,
                    .start_fen = to_exact_fen(setting.position()),
                    .played = {sans.begin() + long(setting.moves().size()), sans.end()},
                    .wrong_moves = {wrong_moves.begin(), wrong_moves.end()}};
  const std::size_t own_plies = line.position().turn() == view.side ? 0 : 1;
  if (sans.size() > own_plies) view.opponent_move = sans[sans.size() - 1 - own_plies];
  for (int level = 1; level <= exercise.hints && !exercise.is_done; ++level)
    view.hints.push_back(Hint::of(assignment, exercise.solution(), level));
  if (assignment.is_rated()) view.rating = assignment.rating;
  if (assignment.goal) view.goal = *assignment.goal;
  if (exercise.training) view.training = *exercise.training;
  if (!assignment.topic.empty())
    view.guided = GuidedStep{assignment.topic, assignment.step, assignment.steps};
  if (exercise.is_settled) view.next_review = date_of(exercise.next_review);
  if (exercise.is_done) view.outcome = outcome_of(exercise);
  if (!site.empty()) view.url = site + "/#/learn/" + exercise.id;
  return view;
}

StudyBoard StudyBoard::of(const Line& line) {
  const Position& position = line.position();
  return {to_exact_fen(position), position.turn(), marks_of(line), choices_in(position)};
}

ExerciseSnapshot ExerciseSnapshot::of(const Exercise& exercise) {
  return {ExerciseView::of(exercise), StudyBoard::of(exercise.line()), exercise.last_answer()};
}

void show_exercise(const Tab& tab, const Exercise& exercise) {
  tab.publish(kExerciseEvent, ExerciseSnapshot::of(exercise));
  tab.publish(kStudyEvent, {exercise.learner});
}

}  // namespace rookery
