#pragma once

#include "models/prompt.hpp"
#include "play/game/game.hpp"

namespace rookery {

/// How a model is asked for its moves. An empty text stands for the usual one.
struct PromptStyle {
  std::string instructions;
  /// The message of each turn, with placeholders such as "{fen}".
  std::string turn_template;
  std::optional<double> temperature;
  bool has_picture = true;
  bool has_schema = true;
};

/// Refuses an unknown placeholder, one that `assistance` withholds, and a template that would not
/// show the position.
[[nodiscard]] Result<> check_template(std::string_view text, Assistance assistance);

/// The briefing of the side to move, and what went wrong with this turn's earlier answers.
[[nodiscard]] std::string turn_text(const Game& game, Milliseconds now);

/// What the model that is to move is asked. `picture` is a PNG in base64, and may be empty.
[[nodiscard]] ModelPrompt move_prompt(const Game& game, Milliseconds now, std::string picture,
                                      const PromptStyle& style = {});
/// About how many tokens that takes, with its picture.
[[nodiscard]] std::int64_t move_prompt_tokens(const Game& game, const PromptStyle& style);

}  // namespace rookery
