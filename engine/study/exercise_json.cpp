#include "study/exercise_json.hpp"

#include <fmt/core.h>

#include "base/json.hpp"
#include "notation/fen.hpp"
#include "notation/letters.hpp"
#include "notation/move_writer.hpp"
#include "review/line_views.hpp"
#include "study/concepts.hpp"

namespace rookery {
namespace {

void add_outcome(Json& json, const Exercise& exercise) {
  const Task& task = exercise.task;
  const Line solution = exercise.solution();
  json["independent"] = exercise.is_independent;
  json["solution"] = line_to_san(solution.start(), solution.moves());
  json["concepts"] = concepts_in(task.concepts);
  json["explanation"] = task.explanation;
  if (task.kind == ExerciseKind::Puzzle) json["ratingChange"] = exercise.rating_change;
  if (!task.review.empty()) json["jobId"] = task.review;
  if (task.step < task.steps) json["nextId"] = guided_id(task.topic, task.step + 1);
}

}  // namespace

Json hint_json(const Task& task, const Line& solution, int level) {
  constexpr std::array kKinds = {"concept", "piece", "move", "line"};
  const Position& position = solution.start();
  const Move move = solution.moves()[0];
  const std::array<std::string, kLastHint> texts = {
      task.idea.empty() ? std::string(idea_of(task.concepts)) : task.idea,
      fmt::format("Look at your {} on {}.", name_of(position.at(move.from()).role()),
                  name_of(move.from())),
      fmt::format("Play {}.", to_san(position, move)),
      fmt::format("The line is {}.", line_to_text(position, solution.moves()))};
  const auto rung = std::size_t(level - 1);
  Json json = {{"level", level}, {"kind", kKinds[rung]}, {"text", texts[rung]}};
  if (level >= 2) json["square"] = name_of(move.from());
  if (level >= 3) json["move"] = to_san(position, move);
  if (level >= 3) json["arrow"] = move_json(position, move);
  if (level >= 4) json["line"] = line_to_san(position, solution.moves());
  return json;
}

Json exercise_json(const Exercise& exercise) {
  const Task& task = exercise.task;
  const Line setting = exercise.setting();
  const Line line = exercise.line();
  const std::vector<std::string> sans = line_to_san(line.start(), line.moves());
  const Color side = setting.position().turn();
  const std::size_t own_plies = line.position().turn() == side ? 0 : 1;
  Json hints = Json::array();
  for (int level = 1; level <= exercise.hints && !exercise.is_done; ++level)
    hints.push_back(hint_json(task, exercise.solution(), level));
  Json json = {
      {"exerciseId", exercise.id},
      {"kind", name_of(task.kind)},
      {"learner", exercise.learner},
      {"state", exercise.is_done ? "done" : "open"},
      {"fen", to_exact_fen(line.position())},
      {"side", name_of(side)},
      {"title", task.title},
      {"prompt", task.prompt},
      {"source", task.source},
      {"opponentMove", sans.size() > own_plies ? Json(sans[sans.size() - 1 - own_plies]) : Json()},
      {"startFen", to_exact_fen(setting.position())},
      {"played", std::vector(sans.begin() + long(setting.moves().size()), sans.end())},
      {"hints", std::move(hints)},
      {"wrongMoves", split_words(exercise.wrong_moves)}};
  if (task.kind == ExerciseKind::Puzzle) json["rating"] = task.rating;
  if (!task.topic.empty()) {
    json["topic"] = task.topic;
    json["step"] = task.step;
    json["steps"] = task.steps;
  }
  if (exercise.is_settled) json["nextReview"] = date_of(exercise.next_review);
  if (exercise.is_done) add_outcome(json, exercise);
  return json;
}

Json answer_json(const Exercise& exercise) {
  const Exercise::Answer& answer = exercise.answer;
  if (answer.move.empty()) return nullptr;
  return {{"verdict", name_of(answer.verdict)}, {"move", answer.move}, {"text", answer.text}};
}

}  // namespace rookery
