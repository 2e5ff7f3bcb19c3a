#include "study/material.hpp"

#include <fmt/core.h>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "study/moves.hpp"

namespace rookery {

void Sourced::list(Fields& fields) {
  fields("fen", fen);
  fields("moves", moves);
  fields("source", source);
}

void Puzzle::list(Fields& fields) {
  fields.type("puzzle");
  fields("id", id);
  Sourced::list(fields);
  fields("rating", rating, 0, kHighestRating);
  fields("themes", themes);
  fields("url", url);
}

void BookMove::list(Fields& fields) {
  fields.type("move");
  Sourced::list(fields);
  fields("comment", comment);
  fields("learner", learner);
  fields("side", side);
}

void NamedOpening::list(Fields& fields) {
  fields.type("opening");
  fields("eco", eco);
  fields("name", name);
  Sourced::list(fields);
}

void Plan::list(Fields& fields) {
  fields.type("plan");
  fields("name", name);
  Sourced::list(fields);
  fields("plans", plans);
  fields("pawnBreaks", pawn_breaks);
  fields("piecePlacements", piece_placements);
  fields("commonMistakes", common_mistakes);
  fields("version", version);
  fields("date", date);
}

void Statistics::list(Fields& fields) {
  fields.type("statistics");
  Sourced::list(fields);
  fields("white", white);
  fields("draws", draws);
  fields("black", black);
  fields("population", population);
  fields("date", date);
}

void Coverage::list(Fields& fields) {
  fields("source", source);
  fields("kind", kind);
  fields("learner", learner);
  fields("records", records);
  fields("positions", positions);
}

Result<Line> Task::setting() const {
  auto line = read_line(fen, moves);
  const auto solved = line ? continued(Line(line->position()), solution) : line;
  if (!solved) return fail(solved.error());
  if (asked % 2 == 0 || std::size_t(asked) > solved->moves().size())
    return bad_request("The solution has to start and end with the learner's move.");
  if (line->moves().size() + std::size_t(asked) > limits::kGamePlies)
    return bad_request(
        fmt::format("With its solution, a game has at most {} plies.", limits::kGamePlies));
  return line;
}

void Task::list(Fields& fields) {
  fields.type("lesson");
  fields("id", id);
  fields("kind", kind);
  fields("learner", learner);
  Sourced::list(fields);
  fields("solution", solution);
  fields("asked", asked);
  fields("others", others);
  fields("title", title);
  fields("prompt", prompt);
  fields("idea", idea);
  fields("explanation", explanation);
  fields("concepts", concepts);
  fields("rating", rating, 0, kHighestRating);
  fields("topic", topic);
  fields("step", step);
  fields("steps", steps);
  fields("review", review);
}

std::string puzzle_item(std::string_view puzzle_id) {
  return "puzzle:" + std::string(puzzle_id);
}

Task task_of(const Puzzle& puzzle) {
  const bool solver_starts = split_words(puzzle.moves).size() % 2 == 1;
  const std::size_t first_end = solver_starts ? 0 : puzzle.moves.find(' ');
  Task task;
  task.id = puzzle_item(puzzle.id);
  task.kind = ExerciseKind::Puzzle;
  task.fen = puzzle.fen;
  task.moves = puzzle.moves.substr(0, first_end);
  task.source = puzzle.source;
  task.solution =
      trim(std::string_view(puzzle.moves).substr(std::min(first_end, puzzle.moves.size())));
  task.asked = int(split_words(task.solution).size());
  task.title = "Puzzle " + puzzle.id;
  task.prompt = "Find the best move.";
  task.explanation = puzzle.url.empty() ? "" : "From " + puzzle.url;
  task.concepts = puzzle.themes;
  task.rating = puzzle.rating;
  return task;
}

}  // namespace rookery
