#pragma once

#include "toolbox/tool.hpp"

/// Arguments that several tools share, and their reading.
namespace rookery {

/// `variant`, `fen`, `drawRule`, `showEval` and the clock.
[[nodiscard]] std::vector<Parameter> with_rule_parameters(std::vector<Parameter> own);

/// Creates a game from those arguments, opens it on the desk, and calls `done`.
void start_game(const CallPtr& call, const ByColor<Seat>& seats, const std::function<void()>& done);

/// The move given as text under `name`, or as `from`, `to` and `promotion`; empty if there is none.
[[nodiscard]] Result<std::string> move_argument(const Arguments& arguments, std::string_view name,
                                                const Position& position);

/// The position that `fen` and `variant` give, or else the open game's, or else the standard start.
[[nodiscard]] Result<Line> line_argument(Call& call);

/// Does `action` for `side`, with the move that a draw claim may name.
[[nodiscard]] Result<> apply_action(Game& game, Color side, const Arguments& arguments,
                                    Milliseconds now);

}  // namespace rookery
