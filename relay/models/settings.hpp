#pragma once

#include "host/environment.hpp"
#include "play/game/record.hpp"

namespace rookery {

/// What a million tokens cost.
struct Price {
  double input;
  double output;
  double cache_read;
  double cache_write;
};

/// The operator's settings for model players. No request can change where a key is sent.
struct ModelSettings {
  struct Endpoint {
    std::string url;
    std::optional<std::string> key;
    /// Whether the operator has said anything about it.
    bool is_set_up;
  };

  Endpoint claude;
  std::optional<std::string> claude_workspace;
  bool uses_fallbacks;
  Endpoint openai;
  int most_output_tokens;
  int most_attempts;
  Milliseconds timeout;
  /// What no game may pass, whatever it asks for.
  std::optional<std::int64_t> game_token_ceiling;
  /// For a game that names no cap.
  std::optional<std::int64_t> usual_game_tokens;
  /// By a model's id, or the start of it.
  std::map<std::string, Price> prices;

  /// Bad values show in the environment's verdict.
  [[nodiscard]] static ModelSettings read(Environment& environment);

  [[nodiscard]] Usage priced(Usage usage, std::string_view model) const;
};

}  // namespace rookery
