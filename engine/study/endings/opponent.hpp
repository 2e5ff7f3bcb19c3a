#pragma once

#include "study/endings/assessment.hpp"
#include "study/study.hpp"

/// The other side's moves in an ending. To an engine all lost moves are much alike, and so are all
/// drawn ones, even giving the last pawn away. These choose among them as a strong player would.
/// `seen` is the result at the end of `line`.
namespace rookery {

/// The longest way to a mate that is in sight, and else the most natural of the best defences.
Task<Move> best_defence(Study& study, const Call& call, Line line, EndingResult seen);

/// The move that leaves a club player the most ways to go wrong.
Task<Move> hardest_try(Study& study, const Call& call, Line line, EndingResult seen);

}  // namespace rookery
