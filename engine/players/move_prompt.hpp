#pragma once

#include "models/prompt.hpp"
#include "play/game/game.hpp"

namespace rookery {

/// The briefing of the side to move, and what went wrong with this turn's earlier answers.
[[nodiscard]] std::string turn_text(const Game& game, Milliseconds now);

/// What the model that is to move is asked. `picture` is a PNG in base64, and may be empty.
[[nodiscard]] ModelPrompt move_prompt(const Game& game, Milliseconds now, std::string picture);

}  // namespace rookery
