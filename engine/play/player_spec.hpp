#pragma once

#include "base/result.hpp"
#include "play/game/record.hpp"

/// Players as people name them.
namespace rookery {

/// For a menu; any other id works too. The first is the default.
inline constexpr std::array<std::string_view, 7> kClaudeModels = {
    "claude-opus-5-5",  "claude-opus-5-6",  "claude-sonnet-5-5", "claude-sonnet-5-6",
    "claude-haiku-5-5", "claude-fable-5-1", "claude-fable-5-2"};
inline constexpr std::size_t kLongestModelId = 200;
inline constexpr std::string_view kEfforts = "low medium high xhigh max none";

/// `model` is a Claude model's id, or "openai:" and any other's. Either may be empty.
/// A model that cannot stop thinking gets the lowest effort in place of "none".
[[nodiscard]] Result<ExternalPlayer> model_player(std::string_view model, std::string_view effort);

/// The same, as a page's controls take it.
struct ModelArguments {
  std::string model;
  std::string effort;

  [[nodiscard]] Result<ExternalPlayer> player() const { return model_player(model, effort); }
  ROOKERY_FIELDS(model, effort)
};

/// "human", "agent", "engine[:level]", "rated:RATING", "claude[:model[:effort]]" or
/// "openai:MODEL[:effort]".
[[nodiscard]] Result<Seat> read_player_spec(std::string_view text);

/// Splits "NAME=SPEC", where the name is optional.
struct NamedSpec {
  std::string name;
  std::string_view spec;
};
[[nodiscard]] NamedSpec split_name(std::string_view text);

}  // namespace rookery
