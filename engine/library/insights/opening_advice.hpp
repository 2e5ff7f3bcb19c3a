#pragma once

#include "analysis/analyzer.hpp"
#include "library/games/game_search.hpp"
#include "review/player_report.hpp"

namespace rookery {

/// A move that keeps coming up, with the user's results after it.
struct OpeningSpot {
  /// The user's.
  Color color;
  /// One way from the standard start that ends with the move.
  Texts moves;
  /// Such as "6... Bg4".
  std::string move;
  Spread<Results> results;
  /// Only for an error.
  IfAny<std::string> why;

  ROOKERY_FIELDS(color, moves, move, results, why)
};

/// The places in the user's openings that need work.
struct OpeningAdvice {
  /// The moves that a review calls errors and that the user has played more than once, the
  /// costliest in all first. The games that have no review count too.
  std::vector<OpeningSpot> recurring_errors;
  /// The replies to the repertoire's moves for which it has no answer, the most frequent first.
  /// Null without a repertoire.
  std::optional<std::vector<OpeningSpot>> repertoire_gaps;

  ROOKERY_FIELDS(recurring_errors, repertoire_gaps)
};

/// From the user's games that pass the filter.
Task<OpeningAdvice> advise_on_openings(Pool* pool, const Collection& games, LibraryFilter filter,
                                       ByColor<Repertoires::Prepared> prepared);

}  // namespace rookery
