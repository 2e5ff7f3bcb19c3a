#pragma once

#include "models/prompt.hpp"
#include "play/table/ports.hpp"
#include "players/choice.hpp"

namespace rookery {

/// A reply, and what it chooses.
struct MoveReply {
  Spread<ModelReply> said;
  Choice choice;

  [[nodiscard]] static MoveReply read(const Game& game, ModelReply reply);

  ROOKERY_FIELDS(said, choice)
};

/// One or the other, as it passes between a page's cores.
struct MoveAnswer {
  IfAny<MoveReply> reply;
  IfAny<Setback> setback;

  ROOKERY_FIELDS(reply, setback)
};

/// Plays the reply's move. An illegal one is asked for again with the reason, and forfeits the game
/// if it is the last of `most_attempts`. A reply that is empty or not complete is no such attempt:
/// it is asked for again too, but a few of them stop the player until someone retries, or in
/// an arena forfeit the game.
/// An `Unexplained` ending counts as complete if its move is legal, and is never held against it.
[[nodiscard]] ExternalPlayers::Answer verdict_on(const Game& game, MoveReply answer,
                                                 int most_attempts);

/// Stops the player, unless the request went unanswered and is the turn's first to do so.
[[nodiscard]] ExternalPlayers::Answer verdict_on(const Game& game, const Setback& setback);

/// What a request for the next move counts as if no answer comes.
[[nodiscard]] Usage estimate_of_move(const Game& game, std::int64_t prompt_tokens,
                                     std::int64_t most_output_tokens);

/// Refuses once the game has spent `cap`.
[[nodiscard]] Result<> require_tokens(const Game& game, std::optional<std::int64_t> cap);

}  // namespace rookery
