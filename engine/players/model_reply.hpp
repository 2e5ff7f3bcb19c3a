#pragma once

#include "play/table/ports.hpp"

namespace rookery {

/// What a model or a program sent back, whoever provides it.
struct ModelReply {
  /// An `Unexplained` ending counts as complete if its move is legal, and is never held against it.
  enum Ending : std::uint8_t { Complete, Unexplained, CutOff, Refused, Failed };

  Ending ending = Complete;
  std::string text;
  /// The one that really answered.
  std::string model;
  Usage usage{};
  /// More about an ending other than `Complete`.
  std::string reason;
};

/// Plays the reply's move. An illegal one is asked for again with the reason, and forfeits the game
/// if it is the last of `most_attempts`. A reply that is empty or not complete is no such attempt:
/// it is asked for again too, but a few of them stop the player until someone retries.
[[nodiscard]] ExternalPlayers::Answer verdict_on(const Game& game, ModelReply reply,
                                                 int most_attempts);

/// Refuses once the game has spent `cap`.
[[nodiscard]] Result<> require_tokens(const Game& game, std::optional<std::int64_t> cap);

}  // namespace rookery
