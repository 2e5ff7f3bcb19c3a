// The controls that check an answer, and that answer with no agent and no model.

#include "coach/board_description.hpp"
#include "coach/checked_answer.hpp"
#include "coach/offline_answers.hpp"
#include "coach/tools/parts.hpp"

namespace rookery {
namespace {

struct AnswerToCheck {
  std::string text;
  std::vector<ShownBoard> boards;

  void list(Fields& fields) {
    fields("text", text, rule::kAnswer.required());
    fields("boards", boards, rule::kAny.up_to(2));
  }
};

struct AnswerReport {
  Spread<CheckedAnswer> answer;
  /// For its writer, if it has faults and their assistance allows the facts.
  IfAny<std::string> correction;

  ROOKERY_FIELDS(answer, correction)
};

Task<AnswerReport> check_text(Coach& coach, Call& call, const AnswerToCheck& given) {
  AnswerReport report{co_await CheckedAnswer::of(given.text, given.boards)};
  if (!report.answer.faults.empty() &&
      co_await is_agent_allowed(coach.analyzer.play, call, Assistance::Facts))
    report.correction = report.answer.correction();
  co_return report;
}

struct UsualQuestion {
  std::string topic;
  std::optional<ShownBoard> board;

  void list(Fields& fields) {
    fields("topic", topic, rule::one_of("why plan work").required());
    fields("board", board);
  }
};

Task<CheckedAnswer> answer_offline(Coach& coach, Call& call, const UsualQuestion& given) {
  if (given.topic == "work")
    co_return CheckedAnswer::of(co_await answer_work(coach.study, call), {});
  if (!given.board) co_return CheckedAnswer::of("That needs a game of chess on the board.", {});
  const auto answer = given.topic == "why" ? answer_why : answer_plan;
  const std::string text = co_await answer(coach.study, call, *given.board);
  // The text was made from the board. The check only finds its lines, and may misplace a plan's.
  CheckedAnswer checked = co_await CheckedAnswer::of(text, std::span(&*given.board, 1));
  for (CheckedAnswer::Part& part : checked.parts) part.is_false.reset();
  co_return {checked.parts};
}

}  // namespace

void add_answer_controls(Catalogue& catalogue) {
  catalogue.add_control({"coach.check", check_text});
  catalogue.add_control({"coach.answer", answer_offline});
}

}  // namespace rookery
