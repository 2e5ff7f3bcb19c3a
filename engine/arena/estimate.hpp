#pragma once

#include "arena/plan.hpp"

/// What an arena is likely to cost, before any model is asked.
namespace rookery {

struct CostEstimate {
  std::string name;
  int requests;
  std::int64_t input_tokens;
  std::int64_t output_tokens;
  std::optional<double> cost;

  ROOKERY_FIELDS(name, requests, input_tokens, output_tokens, cost)
};

/// One for each model. The prompts are measured, but the lengths of games and answers are guessed.
[[nodiscard]] std::vector<CostEstimate> estimate_costs(const ArenaPlan& plan);

[[nodiscard]] std::string describe_costs(const ArenaPlan& plan);

}  // namespace rookery
