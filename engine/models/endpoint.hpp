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
  /// With its cost, if the model has a price.
  [[nodiscard]] Usage priced(Usage usage, std::string_view model) const;
};

/// Where models are asked, and on what terms. The key goes to this address and to no other.
struct ModelEndpoint {
  std::string url;
  /// Empty for a server that wants none.
  std::string key;
  int most_output_tokens = 16'000;
  Milliseconds timeout = 600'000;
  PriceList prices;
  /// These three are only for Claude.
  std::string workspace;
  bool uses_fallbacks = false;
  bool is_called_from_browser = false;
};

}  // namespace rookery
