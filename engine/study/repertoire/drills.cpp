#include "study/repertoire/drills.hpp"

#include <fmt/format.h>

#include "notation/move_writer.hpp"
#include "study/repertoire/checking.hpp"
#include "study/repertoire/repertoire.hpp"

namespace rookery {
namespace {

LinePicker::Schedule schedule_in(const std::vector<StoreEntry>& cards, Day today) {
  LinePicker::Schedule schedule;
  for (const Card& card : records_in<Card>(cards)) {
    if (card.kind != ExerciseKind::Drill) continue;
    const Need if_not_due = card.reviewed >= today ? Need::DoneToday : Need::NotDueYet;
    schedule[card.item] = card.due <= today ? Need::Due : if_not_due;
  }
  return schedule;
}

/// Gives `work` a picker for that side, or one for each. It may run on a pool.
template <class Value>
Task<Value> with_pickers(Study& study, LearnerContext& context, std::optional<Color> side,
                         std::string chapter,
                         std::function<Value(std::vector<LinePicker>&, Random&)> work) {
  const Opponents opponents = co_await study.opponents_of(context.learner);
  const auto pick = [=, today = context.today(),
                     seed = context.random.next()](const Store::Pages& pages) {
    const std::vector<PreparedMove> moves = prepared_moves_in(pages[0]);
    const LinePicker::Schedule schedule = schedule_in(pages[1], today);
    std::vector<LinePicker> pickers;
    for (const Color color : kColors) {
      if (side.value_or(color) == color)
        pickers.emplace_back(RepertoireGraph(moves, {color, chapter}), schedule, opponents);
    }
    Random random(seed);
    return work(pickers, random);
  };
  co_return co_await context.summarize(
      {context.range(KeySpace::Repertoire), context.range(KeySpace::Cards)}, pick);
}

/// What follows a move that the expected line does not have. Nothing if it leaves the chapter.
Task<std::optional<std::vector<Move>>> other_continuation(Study& study, LearnerContext& context,
                                                          const Exercise& exercise, Move move) {
  using Moves = std::optional<std::vector<Move>>;
  const Line line = exercise.line();
  co_return co_await with_pickers<Moves>(
      study, context, line.position().turn(), exercise.assignment.chapter,
      [after = line.after(move)](std::vector<LinePicker>& pickers, Random& random) -> Moves {
        if (!pickers[0].graph().find(after.position())) return std::nullopt;
        return pickers[0].continuation_of(after, random);
      });
}

}  // namespace

Task<std::vector<PickedLine>> pick_lines(Study& study, LearnerContext& context, DrillOrder order) {
  const auto pick = [order](std::vector<LinePicker>& pickers, Random& random) {
    std::vector<PickedLine> lines;
    while (lines.size() < order.count) {
      // Of two sides with the same need, either may come first.
      shuffle(pickers, random);
      const bool is_last_needier = pickers.back().greatest_need() > pickers[0].greatest_need();
      LinePicker& picker = is_last_needier ? pickers.back() : pickers[0];
      const Need need = picker.greatest_need();
      if (need < order.least) break;
      Assignment& drill = lines.emplace_back(PickedLine{picker.next_line(random), need}).drill;
      drill.chapter = order.chapter;
    }
    return lines;
  };
  co_return co_await with_pickers<std::vector<PickedLine>>(study, context, order.side,
                                                           order.chapter, pick);
}

Task<std::optional<Assignment>> drill_at(Study& study, LearnerContext& context, Position position) {
  using Drill = std::optional<Assignment>;
  co_return co_await with_pickers<Drill>(
      study, context, position.turn(), "",
      [position](std::vector<LinePicker>& pickers, Random& random) -> Drill {
        const auto start = pickers[0].graph().find(position);
        if (!start || !pickers[0].graph().asks(*start)) return std::nullopt;
        return pickers[0].line_from(*start, random);
      });
}

Task<> answer_drill(Study& study, LearnerContext& context, Exercise& exercise, Move move) {
  const Line expected = exercise.solution();
  const Position& position = expected.start();
  const std::string san = to_san(position, move);
  const std::vector<KnownMove> prepared = co_await prepared_at(context, position);
  const KnownMove* known = find_among(prepared, move);
  std::optional<std::vector<Move>> rest;
  if (move == expected.moves()[0]) {
    rest.emplace(expected.moves().begin() + 1, expected.moves().end());
  } else if (known != nullptr) {
    rest = co_await other_continuation(study, context, exercise, move);
  } else {
    co_return co_await exercise.refuse(context, move, san + " is not in your repertoire");
  }
  if (!rest) {
    exercise.answer = {
        AnswerVerdict::Inconclusive, san,
        fmt::format("You have prepared {} too, but this chapter has another move.", san)};
    co_return;
  }
  std::string remark = san + " is right.";
  if (known != nullptr && !known->comment.empty())
    remark += fmt::format(" Your note: “{}”", known->comment);
  if (const std::string flaw = co_await known_flaw_of(context, position, move); !flaw.empty())
    remark += fmt::format(" But look at it again: {}.", flaw);
  co_await exercise.accept(context, move, *rest, remark);
}

}  // namespace rookery
