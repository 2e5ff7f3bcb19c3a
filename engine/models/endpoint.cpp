#include "models/endpoint.hpp"

namespace rookery {

Usage PriceList::priced(Usage usage, std::string_view model) const {
  // In this order the longest start that fits comes last.
  for (const auto& [start, price] : *this) {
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
