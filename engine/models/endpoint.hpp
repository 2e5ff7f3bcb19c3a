#pragma once

#include <map>
#include <string>

#include "play/game/record.hpp"

namespace rookery {

/// What a million tokens cost.
struct Price {
  double input = 0;
  double output = 0;
  /// Anthropic's usual rates for the cache.
  double cache_read = 0.1 * input;
  double cache_write = 1.25 * input;
};

/// By a model's id, or the start of it.
struct PriceList : std::map<std::string, Price> {
  [[nodiscard]] std::optional<Price> price_of(std::string_view model) const;
  /// With its cost, if the model has a price.
  [[nodiscard]] Usage priced(Usage usage, std::string_view model) const;
};

/// A longer answer is streamed, because gateways drop a connection that stays silent for long.
inline constexpr int kUsualOutputLimit = 16'000;

/// Where models are asked, and on what terms. The key goes to this address and to no other.
struct ModelEndpoint {
  std::string url;
  /// Empty for a server that wants none.
  std::string key;
  /// Without these two, both follow from the model's effort.
  std::optional<int> most_output_tokens;
  std::optional<Milliseconds> timeout;
  PriceList prices;
  /// These three are only for Claude.
  std::string workspace;
  bool uses_fallbacks = false;
  bool is_called_from_browser = false;

  /// For one answer, thinking included.
  [[nodiscard]] int output_limit(const ExternalPlayer& model) const;
  [[nodiscard]] Milliseconds time_limit(const ExternalPlayer& model) const;
};

}  // namespace rookery
