#pragma once

#include "base/random.hpp"
#include "human/prediction.hpp"

/// How an opponent of some rating behaves at the board, given what such players would do there.
namespace rookery::human {

/// Draws a move as often as people play it.
[[nodiscard]] Move choose_move(const Line& line, const Prediction& prediction, Random& random);

/// Whether the game is won, and the last moves have brought its end no nearer. Moves that are each
/// likely need not add up to a plan, so from here the engine's own move is the one to play.
[[nodiscard]] bool needs_a_plan(const Line& line, const Prediction& prediction);

[[nodiscard]] bool resigns(const Line& line, const Prediction& prediction, int rating,
                           Random& random);

/// Little for a move that everyone plays, and more for a hard choice. It never risks the flag.
[[nodiscard]] Milliseconds thinking_time(const Line& line, const Prediction& prediction,
                                         const std::optional<TimeLeft>& clock, Random& random);

}  // namespace rookery::human
