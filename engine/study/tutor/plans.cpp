#include "study/tutor/plans.hpp"

#include <fmt/format.h>

#include "insight/phrases.hpp"
#include "insight/prospects.hpp"
#include "insight/winning_lines.hpp"
#include "notation/move_reader.hpp"

namespace rookery {
namespace {

/// What is won later than this many plies is a hope, and not yet a threat.
constexpr std::size_t kLongestThreat = 6;

Texts threats_in(const Position& position, const PositionAnalysis& analysis) {
  const Texts& sans = analysis.lines[0].line.pv_san;
  const Replay line(
      position, legal_prefix(position, std::vector<std::string_view>(sans.begin(), sans.end())));
  if (const auto mate = mate_in(line, 0)) return {fmt::format("{}, which is {}", sans[0], *mate)};
  const std::optional<Spoils> spoils = spoils_of(line, position.turn());
  if (!spoils || spoils->plies > kLongestThreat) return {};
  return {how_it_wins(line, *spoils)};
}

void describe_side(const PositionPlans& found, Color side, Texts& sentences) {
  const SidePlan& plan = found.sides[side];
  const std::string_view name = title_of(side);
  if (!plan.pawn_breaks.empty())
    sentences.push_back(fmt::format("{} can aim for {}.", name, join(plan.pawn_breaks, ", or ")));
  if (plan.worst_piece)
    sentences.push_back(fmt::format("{}'s worst piece is {}.", name, *plan.worst_piece));
  if (!plan.targets.empty())
    sentences.push_back(fmt::format("{}'s target{} {}.", name,
                                    plan.targets.size() > 1 ? "s are" : " is",
                                    listed(plan.targets)));
}

}  // namespace

Task<PositionPlans> find_plans(Analyzer& analyzer, Call& call, LearnerContext& context, Line line,
                               Profile profile) {
  const Position position = line.position();
  const PositionAnalysis analysis = co_await analyzer.analyze(call, line, profile);
  PositionPlans found{.best_move = analysis.best_move};
  for (const Color side : kColors) {
    auto [pawn_breaks, worst_piece, targets] = prospects_of(position, side);
    found.sides[side] = {{}, std::move(pawn_breaks), std::move(worst_piece), std::move(targets)};
  }
  found.sides[position.turn()].threats = threats_in(position, analysis);
  if (const auto passed = after_passing(line))
    found.sides[~position.turn()].threats =
        threats_in(passed->position(), co_await analyzer.analyze(call, *passed, profile));
  const std::vector<Plan> plans = co_await latest_plans(context, {position});
  for (const Plan& plan : plans) found.plans.push_back({plan});
  co_return found;
}

Explanation explain_plans(const PositionPlans& found, const Position& position) {
  const Color to_move = position.turn();
  // What is urgent comes before any plan.
  Texts sentences;
  if (position.in_check())
    sentences.push_back(fmt::format("{} is in check from {}.", title_of(to_move),
                                    the_pieces_on(position, position.checkers())));
  for (const Color side : {to_move, ~to_move}) {
    for (const std::string& threat : found.sides[side].threats)
      sentences.push_back(fmt::format("{} {} {}.", title_of(side),
                                      side == to_move ? "can play" : "threatens", threat));
  }
  for (const Color side : {to_move, ~to_move}) describe_side(found, side, sentences);
  if (!found.plans.empty()) {
    const PlanView& advice = found.plans[0];
    sentences.push_back(fmt::format("Advice from {} ({}). {}", advice.source, advice.name,
                                    join(advice.plans, " ")));
  }
  sentences.push_back(fmt::format("The engine would start with {}.", found.best_move.san));
  return {join(sentences, " "), {{found.best_move, ArrowColor::Green}}};
}

}  // namespace rookery
