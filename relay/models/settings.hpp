#pragma once

#include "host/environment.hpp"
#include "models/endpoint.hpp"

namespace rookery {

/// The operator's settings for models. No request can change where a key is sent.
struct ModelSettings {
  /// Each only if the operator has set it up.
  std::optional<ModelEndpoint> claude;
  std::optional<ModelEndpoint> openai;
  int most_attempts;
  /// What no game may pass, whatever it asks for.
  std::optional<std::int64_t> game_token_ceiling;
  /// For a game that names no cap.
  std::optional<std::int64_t> usual_game_tokens;
  /// For all conversations together, in a day.
  std::int64_t coach_tokens;

  /// Bad values show in the environment's verdict.
  [[nodiscard]] static ModelSettings read(Environment& environment);
};

}  // namespace rookery
