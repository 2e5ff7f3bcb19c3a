#include "study/records/material.hpp"

#include <fmt/format.h>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "notation/move_writer.hpp"

namespace rookery {
namespace {

constexpr std::string_view kPuzzlePrefix = "puzzle:";

/// It tells puzzles apart, and gives no theme away.
std::string title_of_puzzle(const Assignment& puzzle) {
  const Line start = read_line(puzzle.fen, puzzle.moves).value_or(Line());
  std::string name = "Puzzle";
  for (const std::string_view theme : split_words(puzzle.concepts)) {
    if (index_among(theme, "opening middlegame endgame")) name = capitalized(theme) + " puzzle";
  }
  if (start.moves().empty())
    return fmt::format("{} for {}", name, title_of(start.position().turn()));
  return fmt::format("{} after {}", name, line_to_text(start.start(), start.moves()));
}

}  // namespace

void Puzzle::list(Fields& fields) {
  fields("id", id);
  Sourced::list(fields);
  fields("rating", rating, rule::kPuzzleRating);
  fields("themes", themes);
  fields("url", url);
  fields("title", title, rule::kIfAny);
  fields("prompt", prompt, rule::kIfAny);
  fields("explanation", explanation, rule::kIfAny);
  fields("number", number, rule::kCount.if_any());
  fields("unrated", is_unrated, rule::kIfAny);
}

void BookMove::list(Fields& fields) {
  Sourced::list(fields);
  fields("comment", comment);
  fields("learner", learner);
  fields("side", side);
  fields("chapters", chapters, rule::kIfAny);
  fields("order", order, rule::kCount.if_any());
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
  fields("goal", goal, rule::kIfAny);
  fields("chapter", chapter, rule::kIfAny);
}

std::string puzzle_item(std::string_view puzzle_id) {
  return std::string(kPuzzlePrefix) += puzzle_id;
}

std::string_view puzzle_id_in(std::string_view item) {
  return item.substr(item.starts_with(kPuzzlePrefix) ? kPuzzlePrefix.size() : 0);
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
  assignment.concepts = puzzle.themes;
  assignment.title = puzzle.title.empty() ? title_of_puzzle(assignment) : puzzle.title;
  assignment.prompt = puzzle.prompt.empty() ? kUsualPrompt : puzzle.prompt;
  assignment.explanation = puzzle.url.empty() ? puzzle.explanation : "From " + puzzle.url;
  assignment.rating = puzzle.is_unrated ? 0 : puzzle.rating;
  return assignment;
}

}  // namespace rookery
