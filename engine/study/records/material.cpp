#include "study/records/material.hpp"

#include <fmt/core.h>

#include "base/limits.hpp"
#include "base/text.hpp"

namespace rookery {

void Puzzle::list(Fields& fields) {
  fields("id", id);
  Sourced::list(fields);
  fields("rating", rating, rule::kPuzzleRating);
  fields("themes", themes);
  fields("url", url);
}

void Statistics::list(Fields& fields) {
  Sourced::list(fields);
  fields("white", white, rule::kLargeCount);
  fields("draws", draws, rule::kLargeCount);
  fields("black", black, rule::kLargeCount);
  fields("population", population);
  fields("date", date);
}

std::string Coverage::key(KeySpace space) const {
  return key_of(space, {name_of(kind), to_lower(learner), source});
}

Result<Line> Assignment::setting() const {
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

void Assignment::list(Fields& fields) {
  fields("id", id);
  fields("kind", kind);
  fields("learner", learner);
  Sourced::list(fields);
  fields("solution", solution);
  fields("asked", asked, rule::kCount);
  fields("others", others);
  fields("title", title);
  fields("prompt", prompt);
  fields("idea", idea);
  fields("explanation", explanation);
  fields("concepts", concepts);
  fields("rating", rating, rule::kPuzzleRating);
  fields("topic", topic);
  fields("step", step, rule::kCount);
  fields("steps", steps, rule::kCount);
  fields("review", review);
}

std::string puzzle_item(std::string_view puzzle_id) {
  return "puzzle:" + std::string(puzzle_id);
}

Assignment assignment_of(const Puzzle& puzzle) {
  const bool solver_starts = split_words(puzzle.moves).size() % 2 == 1;
  const std::size_t first_end = solver_starts ? 0 : puzzle.moves.find(' ');
  Assignment assignment;
  assignment.id = puzzle_item(puzzle.id);
  assignment.kind = ExerciseKind::Puzzle;
  assignment.fen = puzzle.fen;
  assignment.moves = puzzle.moves.substr(0, first_end);
  assignment.source = puzzle.source;
  assignment.solution =
      trim(std::string_view(puzzle.moves).substr(std::min(first_end, puzzle.moves.size())));
  assignment.asked = int(split_words(assignment.solution).size());
  assignment.title = "Puzzle " + puzzle.id;
  assignment.prompt = "Find the best move.";
  assignment.explanation = puzzle.url.empty() ? "" : "From " + puzzle.url;
  assignment.concepts = puzzle.themes;
  assignment.rating = puzzle.rating;
  return assignment;
}

}  // namespace rookery
