#pragma once

#include "base/result.hpp"
#include "models/endpoint.hpp"
#include "players/move_prompt.hpp"

namespace rookery {

/// How a player was set up, for whoever reads the results. Nothing is ever run or sent by it.
struct PlayerSetup {
  IfAny<std::string> provider;
  IfAny<std::string> model;
  IfAny<std::string> endpoint;
  /// The name of the variable that holds the key.
  IfAny<std::string> key_variable;
  IfAny<std::string> effort;
  IfAny<double> temperature;
  IfAny<int> max_tokens;
  /// What a million tokens cost: input, output, and reading and writing the cache.
  IfAny<std::vector<double>> price;
  IfAny<Assistance> assistance;
  IfAny<bool> without_picture;
  IfAny<bool> without_schema;
  IfAny<std::string> instructions;
  IfAny<std::string> prompt;
  /// What a command or an engine calls itself. Its line may hold keys, and so is not kept.
  IfAny<std::string> program;
  IfAny<Texts> options;
  IfAny<std::uint64_t> nodes;
  IfAny<Milliseconds> movetime_ms;
  /// Whether it is rated by its games, although its strength is known.
  IfAny<bool> is_unknown;

  ROOKERY_FIELDS(provider, model, endpoint, key_variable, effort, temperature, max_tokens, price,
                 assistance, without_picture, without_schema, instructions, prompt, program,
                 options, nodes, movetime_ms, is_unknown)
};

struct Entrant {
  Seat seat;
  PlayerSetup setup{};
};

/// A player's spec, or "random".
[[nodiscard]] Result<Entrant> read_entrant(std::string_view spec);

/// Notes where and on what terms its model is asked.
void note_endpoint(Entrant& entrant, const ModelEndpoint& endpoint);
void note_style(PlayerSetup& setup, const PromptStyle& style);

/// Adds what the seat says, and the usual prompt where there is no other.
[[nodiscard]] PlayerSetup completed(PlayerSetup setup, const Seat& seat, Variant variant);

}  // namespace rookery
