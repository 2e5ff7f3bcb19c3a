#include "models/settings.hpp"

#include "base/json.hpp"

namespace rookery {
namespace {

constexpr std::int64_t kUsualGameTokens = 1'000'000;

std::optional<Price> read_price(std::string_view text) {
  std::vector<double> rates;
  for (const std::string_view part : split(text, '/')) {
    const Json rate = parse_json(part).value_or(Json());
    if (!rate.is_number() || rate < 0) return std::nullopt;
    rates.push_back(rate);
  }
  // Anthropic's usual rates for the cache.
  if (rates.size() == 2) return Price{rates[0], rates[1], 0.1 * rates[0], 1.25 * rates[0]};
  if (rates.size() == 4) return Price{rates[0], rates[1], rates[2], rates[3]};
  return std::nullopt;
}

std::map<std::string, Price> read_prices(Environment& environment) {
  std::map<std::string, Price> prices;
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

}  // namespace

ModelSettings ModelSettings::read(Environment& environment) {
  auto claude_key = environment.secret("ANTHROPIC_API_KEY");
  if (auto token = environment.secret("ANTHROPIC_AUTH_TOKEN"); !claude_key)
    claude_key = std::move(token);
  const auto openai_url = environment.url("OPENAI_BASE_URL");
  const auto openai_key = environment.secret("OPENAI_API_KEY");
  const auto cap = environment.number("CHESS_LLM_GAME_TOKENS", 0, 1e15);
  return {
      .claude = {environment.url("ANTHROPIC_BASE_URL").value_or("https://api.anthropic.com"),
                 claude_key, claude_key.has_value()},
      .claude_workspace = environment.secret("ANTHROPIC_WORKSPACE_ID"),
      .uses_fallbacks = environment.flag("CHESS_LLM_FALLBACKS").value_or(true),
      .openai = {openai_url.value_or("https://api.openai.com/v1"), openai_key,
                 openai_url || openai_key},
      .most_output_tokens =
          environment.integer("CHESS_LLM_MAX_TOKENS", 16, 1'000'000).value_or(16'000),
      .most_attempts = environment.integer("CHESS_LLM_MAX_ATTEMPTS", 1, 100).value_or(3),
      .timeout = Milliseconds(
          1000 * environment.number("CHESS_LLM_TIMEOUT_SECONDS", 0.01, 86'400).value_or(600)),
      .game_token_ceiling = cap >= 1 ? std::optional(std::int64_t(*cap)) : std::nullopt,
      .usual_game_tokens = cap ? std::nullopt : std::optional(kUsualGameTokens),
      .prices = read_prices(environment),
  };
}

Usage ModelSettings::priced(Usage usage, std::string_view model) const {
  // In this order the longest start that fits comes last.
  for (const auto& [start, price] : prices) {
    if (!model.starts_with(start)) continue;
    usage.cost =
        (double(usage.input_tokens) * price.input + double(usage.output_tokens) * price.output +
         double(usage.cache_read_tokens) * price.cache_read +
         double(usage.cache_write_tokens) * price.cache_write) /
        1e6;
  }
  return usage;
}

}  // namespace rookery
