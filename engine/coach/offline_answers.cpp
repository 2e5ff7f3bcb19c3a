#include "coach/offline_answers.hpp"

#include <fmt/format.h>

#include "library/insights/insights.hpp"
#include "notation/move_writer.hpp"
#include "study/exercises/judging.hpp"
#include "study/learners/progress.hpp"
#include "study/tutor/plans.hpp"

namespace rookery {
namespace {

constexpr std::size_t kPliesOfBetterLine = 3;
constexpr std::size_t kHabitsTold = 2;

std::string count_of(int count, std::string_view thing) {
  return fmt::format("{} {}{}", count, thing, count == 1 ? "" : "s");
}

Task<std::string> why_wrong(Study& study, Call& call, const ShownBoard& board, Line line) {
  if (board.wrong_move.empty())
    co_return "You have not tried a wrong move here. Play the one that you think is best.";
  const auto refutation = co_await refute(study.analyzer, call, line, board.wrong_move);
  co_return refutation
      ? refutation->text
      : board.wrong_move + " is not a bad move, but this exercise asks for another.";
}

std::string verdict_text(const Position& before, const MoveEvaluation& found) {
  const MoveVerdict& verdict = found.candidates->front();
  const RemarksView& said = verdict.remarks;
  const std::string move = move_number_label(before) + " " + verdict.move.san;
  const std::string better_text =
      start_of_line(before, found.engine_best.line.pv_san, kPliesOfBetterLine);
  const std::string_view grade = name_of(verdict.classification);
  if (said.why)
    return fmt::format("{} was {}{} {}. {}. Better was {}.", move,
                       verdict.uncertain ? "probably " : "", grade == "inaccuracy" ? "an" : "a",
                       grade, *said.why, better_text);
  const std::string praise = said.praise ? " " + *said.praise + "." : "";
  if (verdict.was_engine_choice)
    return fmt::format("{} was not bad: it is the best move.{}", move, praise);
  return fmt::format("{} was not bad.{} The engine slightly prefers {}.", move, praise,
                     better_text);
}

std::string habit_text(const HabitCost& habit, bool is_worst) {
  std::string text =
      fmt::format("{} {}: {} in {}. {}", is_worst ? "What costs you most is" : "Next comes",
                  to_lower(habit.name), count_of(habit.times, "error"),
                  count_of(habit.games, "game"), habit.advice);
  if (!habit.examples.empty())
    text +=
        fmt::format(" One was {} against {}.", habit.examples[0].move, habit.examples[0].opponent);
  return text;
}

Task<Texts> work_from_games(Library& library, Call& call) {
  const SharedCollection games = co_await library.open(call);
  const std::vector<SharedEntry> awaited = games->latest(Library::kUsualGamesAwaited);
  if (awaited.empty())
    co_return {
        "Your games would show that, and the library has none of yours yet. Play one, or "
        "bring yours in from Lichess, Chess.com or a file in the Library view."};
  co_await beats(library.reviewer.review(games, awaited, Profile::Quick), call.patience());
  const Insights insights =
      co_await insights_into(*games, games->latest(Library::kUsualGames), Detail::Brief);
  if (insights.results.results.games == 0)
    co_return {"Your games are still being reviewed. Ask again in a minute."};
  const std::string reviewed = count_of(insights.results.results.games, "game");
  if (insights.habits.empty())
    co_return {
        fmt::format("I have reviewed {} of yours, and found no mistake or blunder yet.", reviewed)};
  Texts paragraphs;
  for (const HabitCost& habit : insights.habits) {
    if (paragraphs.size() < kHabitsTold)
      paragraphs.push_back(habit_text(habit, paragraphs.empty()));
  }
  paragraphs.push_back(fmt::format(
      "That is from {}. Insights, in the Library view, shows each error and makes lessons of them.",
      reviewed));
  co_return paragraphs;
}

}  // namespace

Task<std::string> answer_why(Study& study, Call& call, ShownBoard board) {
  const Line line = co_await board.line();
  if (board.is_unsolved) co_return co_await why_wrong(study, call, board, line);
  std::size_t ply = line.moves().size();
  // In a game the opponent has usually replied by now.
  const bool has_reply =
      board.kind == BoardKind::Game && board.later.empty() && board.side == line.position().turn();
  if (has_reply && ply > 0) --ply;
  if (ply == 0)
    co_return "There is no move to judge yet. Play one, or go to the move that you mean.";
  const Line before = line.prefix(ply - 1);
  const std::vector<Move> played = {line.moves()[ply - 1]};
  co_return verdict_text(before.position(),
                         co_await study.analyzer.compare(call, before, played, Profile::Quick));
}

Task<std::string> answer_plan(Study& study, Call& call, ShownBoard board) {
  if (board.is_unsolved)
    co_return "That would give the exercise away. Look at checks, captures and threats first, or press Hint.";
  const Line line = co_await board.line();
  if (const auto outcome = line.outcome(DrawRule::Claim))
    co_return describe(*outcome) + " Go back to an earlier move, and ask again.";
  LearnerContext context = co_await study.open(call, "");
  const PositionPlans plans =
      co_await find_plans(study.analyzer, call, context, line, Profile::Quick);
  co_return explain_plans(plans, line.position()).text;
}

Task<std::string> answer_work(Study& study, Call& call) {
  Texts paragraphs = co_await work_from_games(study.library, call);
  LearnerContext context = co_await study.open(call, "");
  const int due = (co_await progress_of(context, "")).due.total;
  if (due > 0)
    paragraphs.push_back(
        fmt::format("In the Learn view you have {} due today.", count_of(due, "exercise")));
  co_return join(paragraphs, "\n\n");
}

}  // namespace rookery
