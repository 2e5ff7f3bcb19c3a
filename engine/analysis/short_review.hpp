#pragma once

#include "analysis/views.hpp"

/// Less of a finished job than all of it.
namespace rookery {

/// Keeps only the moves that someone would remark on.
void abridge(JobResult& result);

/// Keeps only that move, with its evidence.
[[nodiscard]] Result<> narrow_to_ply(JobResult& result, int ply);

/// Keeps as much as a model can read in 1,200 tokens: the worst errors first, and then the best
/// moves. With a `side`, the other side's errors count for less.
void summarize(JobView& view, std::optional<Color> side);

}  // namespace rookery
