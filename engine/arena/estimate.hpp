#pragma once

#include "arena/plan.hpp"

/// What an arena is likely to cost, before any model is asked.
namespace rookery {

/// A row for each model. The prompts are measured, but the lengths of games and answers are
/// guessed.
[[nodiscard]] std::string describe_costs(const ArenaPlan& plan);

}  // namespace rookery
