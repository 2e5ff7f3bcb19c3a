#include "study/exercises/judging.hpp"

#include <fmt/format.h>

#include "notation/move_reader.hpp"
#include "notation/move_writer.hpp"
#include "study/endings/play_out.hpp"
#include "study/repertoire/drills.hpp"

namespace rookery {
namespace {

struct AnswerCheck {
  AnswerVerdict verdict;
  /// What a wrong move runs into.
  std::string why;
};

/// Only a move that the assignment says nothing of needs the engine. Its last two looks have to
/// agree.
Task<AnswerCheck> check_answer(Study& study, Call& call, const Exercise& exercise, Move move,
                               Profile profile) {
  if (const auto verdict = exercise.verdict_on(move)) co_return {*verdict};
  const Line line = exercise.line();
  const std::vector<Move> both = {move, exercise.solution().moves()[0]};
  std::vector<MoveVerdict> found =
      *(co_await study.analyzer.compare(call, line, both, profile)).candidates;
  if (found[0].move.san != to_san(line.position(), move)) std::swap(found[0], found[1]);
  const MoveVerdict& answer = found[0];
  const auto is_surely = [](const MoveVerdict& verdict, bool is_bad) {
    return std::all_of(verdict.budgets.end() - 2, verdict.budgets.end(), [&](const auto& look) {
      return (look.classification >= Classification::Inaccuracy) == is_bad;
    });
  };
  AnswerCheck check{AnswerVerdict::Inconclusive};
  // An engine that does not see why the solution works cannot vouch for another move.
  if (is_surely(answer, false) && !is_surely(found[1], true))
    check.verdict = AnswerVerdict::Alternative;
  if (is_surely(answer, true)) check.verdict = AnswerVerdict::Wrong;
  // The engine's own sentence would name the better move.
  if (!answer.refutation_motifs.empty())
    check.why = fmt::format("{} runs into {}", answer.move.san, answer.refutation_pv_san[0]);
  co_return check;
}

/// Does all that takes long, and gives the change that is then to be made.
Task<Study::ExerciseChange> judge(Study& study, Call& call, const Exercise& asked, Move move,
                                  Profile profile) {
  if (asked.assignment.kind == ExerciseKind::Drill) {
    co_return [&study, move](LearnerContext& context, Exercise& exercise) {
      return answer_drill(study, context, exercise, move);
    };
  }
  if (asked.assignment.goal) co_return co_await judge_ending_move(study, call, asked, move);
  const AnswerCheck check = co_await check_answer(study, call, asked, move, profile);
  co_return [move, check](LearnerContext& context, Exercise& exercise) {
    return exercise.take_answer(context, move, check.verdict, check.why);
  };
}

}  // namespace

Task<Exercise> judge_answer(Study& study, Call& call, Study::ExerciseChoice choice,
                            std::string answer, Profile profile, bool is_from_board) {
  const Exercise asked = co_await study.find_exercise(call, choice);
  co_await asked.require_open();
  const Move move = co_await read_move(asked.line().position(), answer);
  const Study::ExerciseChange record = co_await judge(study, call, asked, move, profile);
  const auto take_answer = [&](LearnerContext& context, Exercise& exercise) -> Task<> {
    co_await exercise.require_open();
    if (exercise.id != asked.id || exercise.played != asked.played)
      co_await conflict("The exercise went on while this answer was being checked.");
    co_await record(context, exercise);
    exercise.is_answer_unheard = is_from_board;
  };
  co_return co_await study.change_exercise(call, choice, take_answer);
}

Task<std::optional<Refutation>> refute(Analyzer& analyzer, Call& call, Line line,
                                       std::string move) {
  constexpr std::size_t kPliesTold = 5;
  const Position position = line.position();
  const std::vector<Move> played = {co_await read_move(position, move)};
  const MoveEvaluation found = co_await analyzer.compare(call, line, played, Profile::Quick);
  const MoveVerdict& verdict = found.candidates->front();
  const RemarksView& said = verdict.remarks;
  if (!said.why) co_return std::nullopt;

  Refutation refutation{.line = {verdict.move.san},
                        .motifs = verdict.refutation_motifs,
                        .eval = verdict.eval_after.display};
  for (const std::string& reply : verdict.refutation_pv_san) refutation.line.push_back(reply);
  // Any other reason names the better move, or what that would have done.
  const ReasonKind kind = said.reason->kind;
  const bool is_punished = kind == ReasonKind::AllowsMate || kind == ReasonKind::LosesMaterial;
  if (is_punished && said.why->find(found.engine_best.move.san) == std::string::npos) {
    refutation.text = fmt::format("{} {}.", move_number_label(position), *said.why);
    co_return refutation;
  }
  refutation.text = fmt::format("After {} the score is {}, where the best move keeps {}.",
                                start_of_line(position, refutation.line, kPliesTold),
                                refutation.eval, found.eval_before.display);
  co_return refutation;
}

}  // namespace rookery
