#pragma once

#include "models/endpoint.hpp"
#include "models/prompt.hpp"

namespace rookery {

/// An endpoint that a person has given to their page, with their own key.
struct OwnEndpoint {
  Provider provider = Provider::Claude;
  std::string url;
  std::string key;
  /// For a million tokens.
  std::optional<double> input_price;
  std::optional<double> output_price;
  /// The page's, which the endpoint has to allow.
  std::string origin;

  /// Fails if it is another provider's than the model's.
  [[nodiscard]] Result<ModelEndpoint> for_model(const ExternalPlayer& model) const;
  /// The setback's message, and what the person can do about it.
  [[nodiscard]] std::string explain(const Setback& setback) const;
  void list(Fields& fields);
};

/// The same for an endpoint of a relay's.
[[nodiscard]] std::string explain_for_relay(const Setback& setback);

}  // namespace rookery
