#include "study/exercises/exercise.hpp"

#include <cmath>

#include <fmt/format.h>

#include "notation/move_reader.hpp"
#include "notation/move_writer.hpp"
#include "rules/legal_moves.hpp"
#include "study/exercises/concepts.hpp"
#include "study/repertoire/keys.hpp"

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
  if (assignment.is_exact()) return san + " is not what this step asks for";
  return why.empty() ? san + " is not the best move here" : why;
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
  if (move == expected.moves()[0] || is_checkmate(position.after(move)) ||
      (played.empty() && is_among(assignment.others, position, move)))
    return AnswerVerdict::Correct;
  if (assignment.is_exact() || is_among(wrong_moves, position, move)) return AnswerVerdict::Wrong;
  return std::nullopt;
}

Task<> Exercise::take_answer(LearnerContext& context, Move move, AnswerVerdict verdict,
                             const std::string& why) {
  const Line expected = solution();
  const Position& position = expected.start();
  const std::string san = to_san(position, move);
  answer = {verdict, san};
  switch (verdict) {
    case AnswerVerdict::Correct: {
      const bool is_last =
          move != expected.moves()[0] || int(split_words(played).size()) + 1 >= assignment.asked;
      advance(move, is_last ? Move() : expected.moves()[1], san + " is right.");
      if (is_last) co_return co_await finish(context, Grade::Good, true);
      answer.text += " Go on.";
      break;
    }
    case AnswerVerdict::Alternative:
      answer.text = fmt::format("{} is sound too. The move in mind was {}.", san,
                                to_san(position, expected.moves()[0]));
      append_word(played, to_uci(position, move));
      // A puzzle asks for its own idea. In a lesson any sound move earns credit.
      co_await finish(context, assignment.kind == ExerciseKind::Puzzle ? Grade::Hard : Grade::Good,
                      false);
      break;
    case AnswerVerdict::Inconclusive:
      answer.text = fmt::format(
          "The engine cannot tell whether {} holds, so it does not count against you. Look for a "
          "clearer move.",
          san);
      break;
    case AnswerVerdict::Wrong: co_await refuse(context, move, refusal_of(assignment, san, why));
  }
}

Task<> Exercise::take_hint(LearnerContext& context) {
  hints = std::min(hints + 1, kLastHint);
  co_await settle(context, Grade::Again, false);
}

Task<> Exercise::refuse(LearnerContext& context, Move move, const std::string& why) {
  const Position position = line().position();
  answer = {AnswerVerdict::Wrong, to_san(position, move), why + ". Try again."};
  if (!is_among(wrong_moves, position, move)) append_word(wrong_moves, answer.move);
  co_await settle(context, Grade::Again, true);
}

Task<> Exercise::accept(LearnerContext& context, Move move, std::span<const Move> rest,
                        const std::string& remark) {
  if (assignment.kind == ExerciseKind::Drill) co_await grade_position(context, Grade::Good);
  advance(move, rest.empty() ? Move() : rest[0], remark);
  expect(rest.subspan(std::min<std::size_t>(rest.size(), 1)));
  if (rest.size() < 2) co_await finish(context, Grade::Good, false);
}

Task<> Exercise::abandon(LearnerContext& context, Move move, const std::string& why) {
  advance(move, Move(), why + ".");
  answer.verdict = AnswerVerdict::Wrong;
  expect({});
  is_done = true;
  co_await settle(context, Grade::Again, false);
}

void Exercise::expect(std::span<const Move> moves) {
  const std::string rest = moves_text(line().position(), moves);
  assignment.solution = trim(played + " " + rest);
  assignment.asked = 1;
}

void Exercise::advance(Move move, Move reply, const std::string& remark) {
  const Position position = line().position();
  answer = {AnswerVerdict::Correct, to_san(position, move), remark};
  append_word(played, to_uci(position, move));
  hints = 0;
  wrong_moves.clear();
  if (!reply) return;
  const Position after = position.after(move);
  append_word(played, to_uci(after, reply));
  answer.text += fmt::format(" {} answers {}.", title_of(after.turn()), to_san(after, reply));
}

Task<> Exercise::finish(LearnerContext& context, Grade grade, bool is_rated) {
  is_done = true;
  if (assignment.kind == ExerciseKind::Drill) {
    is_independent = !std::exchange(is_settled, true);
    co_return;
  }
  co_await settle(context, grade, is_rated);
  auto card = record_in<Card>(co_await context.get(context.key(KeySpace::Cards, assignment.id)));
  if (!card || !std::exchange(card->is_unsolved, false)) co_return;
  card->changed_at = context.now;
  context.put(key_of(*card), record_text(*card));
}

Task<> Exercise::grade_position(LearnerContext& context, Grade grade) {
  Assignment asked = assignment;
  asked.id = drill_id(position_key(line().position()));
  const std::string key = context.key(KeySpace::Cards, asked.id);
  // Many lines pass through the same position. Only its first answer of a day counts, or a miss.
  const auto before = record_in<Card>(co_await context.get(key));
  if (!before || before->reviewed < context.today() ||
      (grade == Grade::Again && !before->was_helped))
    co_await record_attempt(context, asked, grade);
  const Day due = record_in<Card>(context.text(key))->due;
  next_review = next_review == 0 ? due : std::min(next_review, due);
}

Task<> Exercise::settle(LearnerContext& context, Grade grade, bool is_rated) {
  const bool was_settled = std::exchange(is_settled, true);
  if (assignment.kind == ExerciseKind::Drill) co_return co_await grade_position(context, grade);
  if (was_settled) co_return;
  is_rated = is_rated && assignment.is_rated();
  const int restart = context.learner.restart;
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
  std::optional<Attempt::Rated> rated;
  if (is_first_sight && is_rated)
    rated = Attempt::Rated{true, assignment.rating, context.learner.profile.band, restart};
  is_independent = co_await record_attempt(context, assignment, grade, rated);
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
  fields("training", training, rule::kIfAny);
}

Task<bool> record_attempt(LearnerContext& context, const Assignment& assignment, Grade grade,
                          std::optional<Attempt::Rated> rated) {
  const std::string& name = context.learner.name;
  const std::string concepts = join(concepts_in(assignment.concepts), " ");
  const Day today = context.today();
  Card card = record_in<Card>(co_await context.get(context.key(KeySpace::Cards, assignment.id)))
                  .value_or(Card{name, assignment.id, assignment.kind, concepts});
  const bool is_independent = grade >= Grade::Good && !(card.was_helped && card.reviewed >= today);
  card.is_unsolved = grade == Grade::Again && (card.reviews == 0 || card.is_unsolved);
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
  if (rated) attempt.rated = *rated;
  while (!(co_await context.get(key_of(attempt))).empty()) ++attempt.time;
  context.put(key_of(attempt), record_text(attempt));
  context.save_learner();
  co_return is_independent;
}

}  // namespace rookery
