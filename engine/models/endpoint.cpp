#include "models/endpoint.hpp"

#include <algorithm>

namespace rookery {

std::optional<Price> PriceList::price_of(std::string_view model) const {
  std::optional<Price> found;
  // In this order the longest start that fits comes last.
  for (const auto& [start, price] : *this) {
    if (model.starts_with(start)) found = price;
  }
  return found;
}

Usage PriceList::priced(Usage usage, std::string_view model) const {
  if (const auto price = price_of(model)) {
    usage.cost =
        (double(usage.input_tokens) * price->input + double(usage.output_tokens) * price->output +
         double(usage.cache_read_tokens) * price->cache_read +
         double(usage.cache_write_tokens) * price->cache_write) /
        1e6;
  }
  return usage;
}

int ModelEndpoint::output_limit(const ExternalPlayer& model) const {
  const int scale = model.effort == "xhigh" || model.effort == "max" ? 4
                    : model.effort == "high"                         ? 2
                                                                     : 1;
  return most_output_tokens.value_or(scale * kUsualOutputLimit);
}

Milliseconds ModelEndpoint::time_limit(const ExternalPlayer& model) const {
  constexpr Milliseconds kForUsualOutput = 600'000;
  return timeout.value_or(kForUsualOutput * std::max(output_limit(model) / kUsualOutputLimit, 1));
}

}  // namespace rookery
