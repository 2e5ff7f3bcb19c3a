#pragma once

#include "study/openings/explorer.hpp"
#include "study/study.hpp"
#include "study/tutor/explanations.hpp"

/// The answer to "what is the plan here?".
namespace rookery {

struct SidePlan {
  /// What the side would mate or win material with, were it to move.
  Texts threats;
  Texts pawn_breaks;
  std::optional<std::string> worst_piece;
  Texts targets;

  ROOKERY_FIELDS(threats, pawn_breaks, worst_piece, targets)
};

struct PositionPlans {
  Spread<BySide<SidePlan>> sides;
  /// For this very position, or for its pawn structure.
  std::vector<PlanView> plans;
  MoveView best_move;

  ROOKERY_FIELDS(sides, plans, best_move)
};

Task<PositionPlans> find_plans(Analyzer& analyzer, Call& call, LearnerContext& context, Line line,
                               Profile profile);

[[nodiscard]] Explanation explain_plans(const PositionPlans& found, const Position& position);

}  // namespace rookery
