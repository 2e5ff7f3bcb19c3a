#include "models/settings.hpp"

#include "base/json.hpp"
#include "base/limits.hpp"

namespace rookery {
namespace {

PriceList read_prices(Environment& environment) {
  PriceList prices;
  const std::string listed = environment.text("CHESS_LLM_PRICES").value_or("");
  for (const std::string_view entry : split(listed, ',')) {
    if (trim(entry).empty()) continue;
    const std::size_t equals = entry.rfind('=');
    const auto price =
        equals == std::string_view::npos ? std::nullopt : read_price(entry.substr(equals + 1));
    if (!price) {
      environment.reject("CHESS_LLM_PRICES", "a list such as MODEL=5/25,OTHER=1/4/0.1/1.25");
      return {};
    }
    std::string_view model = trim(entry.substr(0, equals));
    if (model.starts_with("openai:")) model.remove_prefix(model.find(':') + 1);
    prices[std::string(model)] = *price;
  }
  return prices;
}

ModelEndpoint read_claude(Environment& environment, ModelEndpoint endpoint) {
  const auto key = environment.secret("ANTHROPIC_API_KEY");
  const auto token = environment.secret("ANTHROPIC_AUTH_TOKEN");
  endpoint.key = key.value_or(token.value_or(""));
  endpoint.url = environment.url("ANTHROPIC_BASE_URL").value_or("https://api.anthropic.com");
  endpoint.workspace = environment.secret("ANTHROPIC_WORKSPACE_ID").value_or("");
  endpoint.uses_fallbacks = environment.flag("CHESS_LLM_FALLBACKS").value_or(true);
  return endpoint;
}

ModelEndpoint read_openai(Environment& environment, ModelEndpoint endpoint) {
  endpoint.url = environment.url("OPENAI_BASE_URL").value_or("https://api.openai.com/v1");
  endpoint.key = environment.secret("OPENAI_API_KEY").value_or("");
  return endpoint;
}

}  // namespace

std::optional<Price> read_price(std::string_view text) {
  std::vector<double> rates;
  for (const std::string_view part : split(text, '/')) {
    const Json rate = parse_json(part).value_or(Json());
    if (!rate.is_number() || rate < 0) return std::nullopt;
    rates.push_back(rate);
  }
  if (rates.size() == 2) return Price{rates[0], rates[1]};
  if (rates.size() == 4) return Price{rates[0], rates[1], rates[2], rates[3]};
  return std::nullopt;
}

Result<> ModelSettings::require_set_up(Provider provider) const {
  if (provider == Provider::Claude ? !claude.key.empty() : has_openai) return {};
  return fail(
      "unavailable",
      provider == Provider::Claude
          ? "The relay has no key for the Claude API. Set ANTHROPIC_API_KEY, and restart it."
          : "The relay has no OpenAI endpoint. Set OPENAI_BASE_URL or OPENAI_API_KEY, and restart "
            "it.");
}

ModelSettings ModelSettings::read(Environment& environment) {
  ModelEndpoint terms{.prices = read_prices(environment)};
  terms.most_output_tokens = environment.integer("CHESS_LLM_MAX_TOKENS", 16, 1'000'000);
  if (const auto seconds = environment.number("CHESS_LLM_TIMEOUT_SECONDS", 0.01, 86'400))
    terms.timeout = Milliseconds(1000 * *seconds);
  const auto cap = environment.number("CHESS_LLM_GAME_TOKENS", 0, 1e15);
  return {
      .claude = read_claude(environment, terms),
      .openai = read_openai(environment, terms),
      .has_openai = environment.text("OPENAI_BASE_URL") || environment.text("OPENAI_API_KEY"),
      .most_attempts =
          environment.integer("CHESS_LLM_MAX_ATTEMPTS", 1, 100).value_or(limits::kIllegalAnswers),
      .game_token_ceiling = cap >= 1 ? std::optional(std::int64_t(*cap)) : std::nullopt,
      .usual_game_tokens = cap ? std::nullopt : std::optional(limits::kUsualTokens),
      .coach_tokens = std::int64_t(
          environment.number("CHESS_COACH_TOKENS", 0, 1e15).value_or(limits::kUsualTokens)),
  };
}

}  // namespace rookery
