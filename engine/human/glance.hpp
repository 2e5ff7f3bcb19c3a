#pragma once

#include "search/evaluator.hpp"

namespace rookery::human {

/// What a move seems worth to its maker at once, in the search's centipawns.
struct Glance {
  /// If nothing were taken in reply.
  Score at_first;
  /// Once the captures have been played out.
  Score settled;
};

/// Unlike the searcher's, this look at the captures keeps no tables and has no tuned numbers. The
/// policy net was trained on its scores, so they must not change when the searcher does.
[[nodiscard]] Glance glance_at(Position after_move, Evaluator& evaluator);

}  // namespace rookery::human
