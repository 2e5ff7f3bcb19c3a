#include "study/exercises/exercise.hpp"

#include <cmath>

#include <fmt/core.h>

#include "notation/move_reader.hpp"
#include "notation/move_writer.hpp"
#include "rules/legal_moves.hpp"
#include "study/exercises/concepts.hpp"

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

std::string refusal_of(const Assignment& assignment, const std::string& san,
                       const std::string& why) {
  if (assignment.kind == ExerciseKind::Drill) return san + " is not in your repertoire. Try again.";
  if (assignment.is_exact()) return san + " is not what this step asks for. Try again.";
  return (why.empty() ? san + " is not the best move here" : why) + ". Try again.";
}

}  // namespace

void Exercise::save(LearnerContext& context) const {
  context.put(key_of(KeySpace::Exercises, {id}), record_text(*this));
}

Line Exercise::line() const {
  return *continued(setting(), played);
}

Line Exercise::solution() const {
  const Line whole = *continued(Line(setting().position()), assignment.solution);
  const std::size_t plies = is_done ? 0 : split_words(played).size();
  Line rest(whole.prefix(plies).position());
  for (const Move move : std::span(whole.moves()).subspan(plies)) rest.play(move);
  return rest;
}

Result<> Exercise::require_open() const {
  if (!is_done) return {};
  return conflict("This exercise is done. Start another with start_exercise.");
}

std::optional<AnswerVerdict> Exercise::verdict_on(Move move) const {
  const Line expected = solution();
  const Position& position = expected.start();
  const bool mates = assignment.kind != ExerciseKind::Drill && is_checkmate(position.after(move));
  if (move == expected.moves()[0] || mates ||
      (played.empty() && is_among(assignment.others, position, move)))
    return AnswerVerdict::Correct;
  if (assignment.is_exact() || is_among(wrong_moves, position, move)) return AnswerVerdict::Wrong;
  return std::nullopt;
}

Task<> Exercise::take_answer(LearnerContext& context, Move move, AnswerVerdict verdict,
                             const std::string& why) {
  const Position position = line().position();
  const std::string san = to_san(position, move);
  const bool is_puzzle = assignment.kind == ExerciseKind::Puzzle;
  answer = {verdict, san};
  switch (verdict) {
    case AnswerVerdict::Correct:
      advance(move);
      if (is_done) co_await settle(context, Grade::Good, true);
      break;
    case AnswerVerdict::Alternative:
      answer.text = fmt::format("{} is sound too. The move in mind was {}.", san,
                                to_san(position, solution().moves()[0]));
      append_word(played, to_uci(position, move));
      is_done = true;
      // A puzzle asks for its own idea. In a lesson any sound move earns credit.
      co_await settle(context, is_puzzle ? Grade::Hard : Grade::Good, false);
      break;
    case AnswerVerdict::Inconclusive:
      answer.text = fmt::format(
          "The engine cannot tell whether {} holds, so it does not count against you. Look for a "
          "clearer move.",
          san);
      break;
    case AnswerVerdict::Wrong:
      answer.text = refusal_of(assignment, san, why);
      if (!is_among(wrong_moves, position, move)) append_word(wrong_moves, san);
      co_await settle(context, Grade::Again, true);
  }
}

Task<> Exercise::take_hint(LearnerContext& context) {
  hints = std::min(hints + 1, kLastHint);
  co_await settle(context, Grade::Again, false);
}

void Exercise::advance(Move move) {
  const Line expected = solution();
  const Position& position = expected.start();
  append_word(played, to_uci(position, move));
  is_done = move != expected.moves()[0] || int(split_words(played).size()) >= assignment.asked;
  hints = 0;
  wrong_moves.clear();
  answer.text = answer.move + " is right.";
  if (is_done) return;
  const Position after = position.after(move);
  append_word(played, to_uci(after, expected.moves()[1]));
  answer.text += fmt::format(" {} answers {}. Go on.", title_of(after.turn()),
                             to_san(after, expected.moves()[1]));
}

Task<> Exercise::settle(LearnerContext& context, Grade grade, bool is_rated) {
  if (std::exchange(is_settled, true)) co_return;
  const std::string card = context.key(KeySpace::Cards, assignment.id);
  const bool has_card = !(co_await context.get(card)).empty();
  const bool is_first_sight = assignment.kind == ExerciseKind::Puzzle && !has_card;
  if (is_first_sight) {
    const double before = context.learner.rating().rating;
    if (is_rated) context.learner.rate(assignment.rating, grade == Grade::Good);
    rating_change = int(std::lround(context.learner.rating().rating) - std::lround(before));
    // A puzzle that was solved at first sight needs no early review.
    if (grade == Grade::Good) grade = Grade::Easy;
  }
  is_independent = co_await record_attempt(context, assignment, grade, is_first_sight && is_rated);
  if (const auto kept = record_in<Card>(context.text(card))) next_review = kept->due;
}

void Exercise::list(Fields& fields) {
  assignment.list(fields);
  fields("exerciseId", id);
  fields("solver", learner);
  fields("played", played);
  fields("hints", hints);
  fields("wrongMoves", wrong_moves);
  fields("settled", is_settled);
  fields("independent", is_independent);
  fields("done", is_done);
  fields("ratingChange", rating_change);
  fields("nextReview", next_review);
  fields("verdict", answer.verdict);
  fields("answer", answer.move);
  fields("answerText", answer.text);
  fields("unheard", is_answer_unheard);
}

Task<bool> record_attempt(LearnerContext& context, const Assignment& assignment, Grade grade,
                          bool is_rated) {
  const std::string& name = context.learner.name;
  const std::string concepts = join(concepts_in(assignment.concepts), " ");
  const Day today = context.today();
  Card card = record_in<Card>(co_await context.get(context.key(KeySpace::Cards, assignment.id)))
                  .value_or(Card{name, assignment.id, assignment.kind, concepts});
  const bool is_independent = grade >= Grade::Good && !(card.was_helped && card.reviewed >= today);
  card.review(grade, today);
  card.changed_at = context.now;
  // An attempt that was made elsewhere has no assignment to review, and so gets no card.
  if (!assignment.solution.empty()) context.put(key_of(card), record_text(card));
  Attempt attempt{name,
                  assignment.id,
                  concepts,
                  context.now,
                  today,
                  is_independent,
                  int(std::lround(context.learner.rating().rating)),
                  int(grade)};
  if (is_rated)
    attempt.rated = Attempt::Rated{true, assignment.rating, context.learner.profile.band};
  while (!(co_await context.get(key_of(attempt))).empty()) ++attempt.time;
  context.put(key_of(attempt), record_text(attempt));
  context.save_learner();
  co_return is_independent;
}

}  // namespace rookery
