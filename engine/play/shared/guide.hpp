#pragma once

#include <string>
#include <string_view>

#include "play/views.hpp"

/// The words that introduce a relay's games, whichever way they reach an agent.
namespace rookery {

/// How to use the play tools well.
[[nodiscard]] std::string play_instructions();

[[nodiscard]] std::string_view social_instructions(bool shows_panel);

/// A request to play one game to its end. Any of the arguments may be empty.
[[nodiscard]] std::string play_prompt(std::string_view game_id, std::string_view side,
                                      std::string_view opponent);

/// Such as "Played Nf3 (g1f3)."
[[nodiscard]] std::string played_line(const std::string& san, const std::string& uci);

/// A game's summary as a line of a list.
[[nodiscard]] std::string summary_line(const GameSummary& game);

}  // namespace rookery
