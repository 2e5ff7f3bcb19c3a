#pragma once

#include "host/environment.hpp"
#include "models/endpoint.hpp"

namespace rookery {

/// The operator's settings for models. No request can change where a key is sent.
struct ModelSettings {
  ModelEndpoint claude;
  ModelEndpoint openai;
  /// Whether the operator has given a key or an address for it.
  bool has_openai;
  int most_attempts;
  /// What no game may pass, whatever it asks for.
  std::optional<std::int64_t> game_token_ceiling;
  /// For a game that names no cap.
  std::optional<std::int64_t> usual_game_tokens;
  /// For all conversations together, in a day.
  std::int64_t coach_tokens;

  /// Says what to set if the operator has not set the provider up.
  [[nodiscard]] Result<> require_set_up(Provider provider) const;

  /// Bad values show in the environment's verdict.
  [[nodiscard]] static ModelSettings read(Environment& environment);
};

/// "INPUT/OUTPUT", with "/CACHE_READ/CACHE_WRITE" if those are not the usual ones.
[[nodiscard]] std::optional<Price> read_price(std::string_view text);

}  // namespace rookery
