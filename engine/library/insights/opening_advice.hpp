#pragma once

#include "analysis/analyzer.hpp"
#include "library/games/game_search.hpp"
#include "review/player_report.hpp"

/// The places in the user's openings that need work.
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

/// The moves that a review calls errors and that the user has played more than once, the costliest
/// in all first. The games that have no review count too.
Task<std::vector<OpeningSpot>> recurring_errors(const Collection& games, LibraryFilter filter,
                                                std::size_t most);

/// The replies to the repertoire's moves for which it has no answer, the most frequent first.
[[nodiscard]] std::vector<OpeningSpot> repertoire_gaps(
    const std::vector<FoundGame>& found, const ByColor<Repertoires::Prepared>& prepared,
    std::size_t most);

}  // namespace rookery
