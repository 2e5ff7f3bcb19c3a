#pragma once

#include "analysis/views.hpp"
#include "study/learners/context.hpp"

/// What is known of an opening, from the starter material and from all that has been imported.
namespace rookery {

struct ContinuationView {
  Spread<MoveView> move;
  Spread<OpeningName> opening;
  /// How many of the built-in list's lines go this way.
  int lines;
  Texts sources;
  std::string comment;

  ROOKERY_FIELDS(move, opening, lines, sources, comment)
};

struct PlanView : Plan {
  std::string_view note = "Advice, which no engine has checked.";

  ROOKERY_FIELDS(name, source, plans, pawn_breaks, piece_placements, common_mistakes, version, date,
                 note)
};

struct StatisticsView : Statistics {
  ROOKERY_FIELDS(source, white, draws, black, population, date)
};

struct OpeningReport {
  Spread<OpeningName> opening;
  /// False where the name is that of an earlier position.
  bool is_exact;
  std::string fen;
  Texts san;
  std::vector<ContinuationView> continuations;
  std::vector<PlanView> plans;
  std::vector<StatisticsView> statistics;

  ROOKERY_FIELDS(opening, is_exact, fen, san, continuations, plans, statistics)
};

struct OpeningMatch {
  std::string eco;
  std::string name;
  Texts san;

  ROOKERY_FIELDS(eco, name, san)
};

/// Those of the last of `positions` that has any, and the primer's for the last one's pawn
/// structure.
Task<std::vector<Plan>> latest_plans(LearnerContext& context,
                                     const std::vector<Position>& positions);

/// The line's name, and its last position's continuations, plans and statistics.
Task<OpeningReport> explore(LearnerContext& context, const Line& line);

/// The openings whose code and name hold all of `words`, the shortest lines first.
Task<std::vector<OpeningMatch>> openings_matching(LearnerContext& context, std::string words);

}  // namespace rookery
