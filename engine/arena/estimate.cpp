#include "arena/estimate.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "arena/text_table.hpp"
#include "base/text.hpp"
#include "players/move_prompt.hpp"

namespace rookery {
namespace {

struct CostEstimate {
  std::string name;
  int requests;
  std::int64_t input_tokens;
  std::int64_t output_tokens;
  std::optional<double> cost;
};

int moves_in_a_game(const ArenaPlan& plan) {
  constexpr int kInChess = 40;
  constexpr int kInConnectFour = 15;
  if (plan.format == Format::Puzzles) return 1;
  return require_chess(plan.variant()) ? kInChess : kInConnectFour;
}

int games_of(const ArenaPlan& plan, std::size_t entrant) {
  if (plan.format == Format::Puzzles) return plan.pairs;
  const bool meets_all =
      plan.format == Format::RoundRobin || (plan.format == Format::Gauntlet && entrant == 0);
  return 2 * plan.pairs * (meets_all ? int(plan.entrants.size()) - 1 : 1);
}

std::int64_t usual_answer(std::string_view effort) {
  constexpr std::array<std::int64_t, 6> kTokens = {100, 500, 2000, 6000, 15'000, 25'000};
  return kTokens[index_among(effort, "none low medium high xhigh max").value_or(2)];
}

/// That of the first position, with room for the moves of half a game.
std::int64_t usual_prompt(const ArenaPlan& plan, std::size_t entrant) {
  constexpr std::int64_t kTokensAMove = 4;
  const Seat& seat = plan.entrants[entrant];
  const PlayerSetup& setup = plan.setups[entrant];
  const ArenaPlan::Opening& opening = plan.openings[0];
  const Game game = *Game::from_record(
      {.rules = {opening.variant, opening.fen}, .seats = {seat, seat}, .fixture = Fixture{}});
  const PromptStyle style{.instructions = *setup.instructions,
                          .turn_template = *setup.prompt,
                          .has_picture = !setup.without_picture.value_or(false)};
  return move_prompt_tokens(game, style) + kTokensAMove * moves_in_a_game(plan);
}

std::vector<CostEstimate> estimate_costs(const ArenaPlan& plan) {
  std::vector<CostEstimate> estimates;
  for (std::size_t entrant = 0; entrant < plan.entrants.size(); ++entrant) {
    const Seat& seat = plan.entrants[entrant];
    if (!seat.spends_tokens()) continue;
    const PlayerSetup& setup = plan.setups[entrant];
    const int requests = games_of(plan, entrant) * moves_in_a_game(plan);
    const std::int64_t answer = std::min<std::int64_t>(
        usual_answer(seat.external->effort), setup.max_tokens.value_or(kUsualOutputLimit));
    CostEstimate& estimate = estimates.emplace_back(CostEstimate{
        seat.name, requests, requests * usual_prompt(plan, entrant), requests * answer});
    if (const auto& price = setup.price) {
      estimate.cost = (double(estimate.input_tokens) * (*price)[0] +
                       double(estimate.output_tokens) * (*price)[1]) /
                      1e6;
    }
  }
  return estimates;
}

}  // namespace

std::string describe_costs(const ArenaPlan& plan) {
  const std::vector<CostEstimate> estimates = estimate_costs(plan);
  if (estimates.empty()) return "No model plays, so this arena costs nothing.\n";
  std::vector<Texts> rows = {{"Estimate", "Requests", "Tokens in", "Tokens out", "Cost"}};
  CostEstimate all{"All", 0, 0, 0, 0.0};
  const auto add_row = [&](const CostEstimate& estimate) {
    rows.push_back({estimate.name, std::to_string(estimate.requests),
                    std::to_string(estimate.input_tokens), std::to_string(estimate.output_tokens),
                    estimate.cost ? fmt::format("{:.2f}", *estimate.cost) : "unknown"});
  };
  for (const CostEstimate& estimate : estimates) {
    add_row(estimate);
    all.requests += estimate.requests;
    all.input_tokens += estimate.input_tokens;
    all.output_tokens += estimate.output_tokens;
    all.cost = all.cost && estimate.cost ? std::optional(*all.cost + *estimate.cost) : std::nullopt;
  }
  if (estimates.size() > 1) add_row(all);
  std::string text = text_table(rows) + "How long the models think is a guess from their efforts.";
  if (!all.cost) text += " For a cost, give prices in CHESS_LLM_PRICES or the arena's file.";
  const std::int64_t cap = *plan.cap_in_force();
  return text +
         fmt::format("\nIt stops at {} tokens{}; --token-cap raises that.\n", cap,
                     all.input_tokens + all.output_tokens > cap ? ", probably before its end" : "");
}

}  // namespace rookery
