#pragma once

#include <string>

#include "play/game/game.hpp"

namespace rookery {

/// Such as "White to move." or "Black wins by checkmate."
[[nodiscard]] std::string status_of(const Game& game);

/// "GAME OVER: " and the result.
[[nodiscard]] std::string game_over_line(const Game& game);

/// Such as "Black declined your draw offer."
[[nodiscard]] std::string describe_answer(News answer, std::string_view opponent);
/// How the opponent has answered the offers of `side`, as far as `side` has not been told.
[[nodiscard]] std::vector<std::string> answer_lines(const Game& game, Color side);

/// A player's emotion, and their statement if they have made one.
[[nodiscard]] std::string mood_line(const Game& game, Color side);

/// Everything that a player needs for a turn, and no more than `assistance` allows. A spectator
/// has no `side`.
[[nodiscard]] std::string briefing(const Game& game, std::optional<Color> side,
                                   Assistance assistance, Detail detail, Milliseconds now);

}  // namespace rookery
