#include "study/exercise.hpp"

#include <cmath>

#include <fmt/core.h>

#include "notation/move_reader.hpp"
#include "notation/move_writer.hpp"
#include "rules/legal_moves.hpp"
#include "study/concepts.hpp"
#include "study/moves.hpp"

namespace rookery {
namespace {

void append_word(std::string& words, const std::string& word) {
  words += (words.empty() ? "" : " ") + word;
}

bool is_among(std::string_view moves, const Position& position, Move move) {
  for (const std::string_view word : split_words(moves)) {
    if (parse_move(position, word) == move) return true;
  }
  return false;
}

std::string refusal_of(const Task& task, const std::string& san, const std::string& why) {
  if (task.kind == ExerciseKind::Drill) return san + " is not in your repertoire. Try again.";
  if (task.is_exact()) return san + " is not what this step asks for. Try again.";
  return (why.empty() ? san + " is not the best move here" : why) + ". Try again.";
}

}  // namespace

Result<Exercise> Exercise::begin(Sitting& sitting, Task task) {
  if (const auto line = task.setting(); !line) return fail(line.error());
  const std::string id = fmt::format("e{:012x}", sitting.random.next() >> 16);
  Exercise exercise{id, sitting.learner.name, std::move(task)};
  exercise.save(sitting);
  sitting.notes.put(sitting.own(Drawer::LatestExercise), id);
  return exercise;
}

Result<Exercise> Exercise::load(Sitting& sitting, const std::string& id) {
  Notes& notes = sitting.notes;
  const std::string wanted = id.empty() ? notes.text(sitting.own(Drawer::LatestExercise)) : id;
  auto exercise = notes.get<Exercise>(key_of(Drawer::Exercises, {wanted}));
  if (!exercise) {
    return fail("not_found", id.empty() ? "No exercise has been started."
                                        : fmt::format("There is no exercise \"{}\".", excerpt(id)));
  }
  if (!equals_ignoring_case(exercise->learner, sitting.learner.name))
    sitting.seat(exercise->learner);
  return std::move(*exercise);
}

void Exercise::save(Sitting& sitting) const {
  sitting.notes.put(key_of(Drawer::Exercises, {id}), record_text(*this));
}

Line Exercise::line() const {
  return *continued(setting(), played);
}

Line Exercise::solution() const {
  const Line whole = *continued(Line(setting().position()), task.solution);
  const std::size_t plies = is_done ? 0 : split_words(played).size();
  Line rest(whole.prefix(plies).position());
  for (const Move move : std::span(whole.moves()).subspan(plies)) rest.play(move);
  return rest;
}

std::optional<Verdict> Exercise::verdict_on(Move move) const {
  const Line expected = solution();
  const Position& position = expected.start();
  const bool mates = task.kind != ExerciseKind::Drill && is_checkmate(position.after(move));
  if (move == expected.moves()[0] || mates ||
      (played.empty() && is_among(task.others, position, move)))
    return Verdict::Correct;
  if (task.is_exact() || is_among(wrong_moves, position, move)) return Verdict::Wrong;
  return std::nullopt;
}

void Exercise::take_answer(Sitting& sitting, Move move, Verdict verdict, const std::string& why) {
  const Position position = line().position();
  const std::string san = to_san(position, move);
  const bool is_puzzle = task.kind == ExerciseKind::Puzzle;
  answer = {verdict, san};
  switch (verdict) {
    case Verdict::Correct:
      advance(move);
      if (is_done) settle(sitting, Grade::Good, true);
      break;
    case Verdict::Alternative:
      answer.text = fmt::format("{} is sound too. The move in mind was {}.", san,
                                to_san(position, solution().moves()[0]));
      append_word(played, to_uci(position, move));
      is_done = true;
      // A puzzle is about its idea, and a lesson only about not going wrong again.
      settle(sitting, is_puzzle ? Grade::Hard : Grade::Good, false);
      break;
    case Verdict::Inconclusive:
      answer.text = fmt::format(
          "The engine cannot tell whether {} holds, so it does not count against you. Look for a "
          "clearer move.",
          san);
      break;
    case Verdict::Wrong:
      answer.text = refusal_of(task, san, why);
      if (!is_among(wrong_moves, position, move)) append_word(wrong_moves, san);
      settle(sitting, Grade::Again, true);
  }
}

void Exercise::take_hint(Sitting& sitting) {
  hints = std::min(hints + 1, kLastHint);
  settle(sitting, Grade::Again, false);
}

void Exercise::advance(Move move) {
  const Line expected = solution();
  const Position& position = expected.start();
  append_word(played, to_uci(position, move));
  is_done = move != expected.moves()[0] || int(split_words(played).size()) >= task.asked;
  hints = 0;
  wrong_moves.clear();
  answer.text = answer.move + " is right.";
  if (is_done) return;
  const Position after = position.after(move);
  append_word(played, to_uci(after, expected.moves()[1]));
  answer.text += fmt::format(" {} answers {}. Go on.", title_of(after.turn()),
                             to_san(after, expected.moves()[1]));
}

void Exercise::settle(Sitting& sitting, Grade grade, bool is_rated) {
  if (std::exchange(is_settled, true)) return;
  const std::string card = sitting.own(Drawer::Cards, task.id);
  const bool is_first_sight = task.kind == ExerciseKind::Puzzle && sitting.notes.text(card).empty();
  if (is_first_sight) {
    const double before = sitting.learner.rating().rating;
    if (is_rated) sitting.learner.rate(task.rating, grade == Grade::Good);
    rating_change = int(std::lround(sitting.learner.rating().rating) - std::lround(before));
    // It was solved, and not recalled: there is no hurry to see it again.
    if (grade == Grade::Good) grade = Grade::Easy;
  }
  is_independent = record_attempt(sitting, task, grade, is_first_sight && is_rated);
  if (const auto kept = sitting.notes.get<Card>(card)) next_review = kept->due;
}

void Exercise::list(Fields& fields) {
  task.list(fields);
  fields.type("exercise");
  fields("exerciseId", id);
  fields("solver", learner);
  fields("played", played);
  fields("hints", hints);
  fields("wrongMoves", wrong_moves);
  fields("settled", is_settled);
  fields("independent", is_independent);
  fields("done", is_done);
  fields("ratingChange", rating_change, -kHighestRating, kHighestRating);
  fields("nextReview", next_review);
  fields("verdict", answer.verdict);
  fields("answer", answer.move);
  fields("answerText", answer.text);
  fields("unheard", answer.is_unheard);
}

bool record_attempt(Sitting& sitting, const Task& task, Grade grade, bool is_rated) {
  Notes& notes = sitting.notes;
  const std::string& name = sitting.learner.name;
  const std::string concepts = join(concepts_in(task.concepts), " ");
  const Day today = sitting.today();
  Card card = notes.get<Card>(sitting.own(Drawer::Cards, task.id))
                  .value_or(Card{name, task.id, task.kind, concepts});
  const bool is_independent = grade >= Grade::Good && !(card.was_helped && card.reviewed >= today);
  card.review(grade, today);
  card.changed_at = sitting.now;
  // What was done elsewhere cannot be set again.
  if (!task.solution.empty()) notes.put(key_of(card), record_text(card));
  Attempt attempt{name,
                  task.id,
                  concepts,
                  sitting.now,
                  today,
                  is_independent,
                  int(std::lround(sitting.learner.rating().rating)),
                  int(grade),
                  is_rated,
                  task.rating,
                  sitting.learner.profile.band};
  while (!notes.text(key_of(attempt)).empty()) ++attempt.time;
  notes.put(key_of(attempt), record_text(attempt));
  sitting.save_learner();
  return is_independent;
}

}  // namespace rookery
