#pragma once

#include "toolbox/tool.hpp"

/// Arguments that several tools share, and their reading.
namespace rookery {

/// `variant`, `fen`, `drawRule`, `showEval` and the clock.
[[nodiscard]] std::vector<Parameter> with_rule_parameters(std::vector<Parameter> own);
/// `variant`, for a tool that knows only chess.
[[nodiscard]] Parameter chess_variant_parameter(std::string_view description = {});
[[nodiscard]] Parameter level_parameter(std::string_view name);
[[nodiscard]] Parameter minutes_parameter(std::string_view name);
[[nodiscard]] Parameter increment_parameter(std::string_view name);

[[nodiscard]] Result<std::optional<TimeControl>> time_control_of(const Arguments& arguments);
[[nodiscard]] Parameter token_cap_parameter(std::string_view name);
[[nodiscard]] std::optional<std::int64_t> token_cap_argument(const Arguments& arguments,
                                                             std::string_view name);

[[nodiscard]] Parameter emotion_parameter();
[[nodiscard]] Parameter statement_parameter();
[[nodiscard]] Result<Mood> mood_argument(const Arguments& arguments);

/// Creates a game from those arguments, with the clock that `clock` gives.
void create_game(const CallPtr& call, const Arguments& clock, ByColor<Seat> seats,
                 const std::function<void(const std::shared_ptr<LiveGame>&)>& done,
                 std::string left_game_id = {});

/// Creates a game whose seats are the desk's, opens it there, and calls `done`.
void start_game(const CallPtr& call, ByColor<Seat> seats, const std::function<void()>& done,
                std::string left_game_id = {});

/// The move given as text under `name`, or as `from`, `to` and `promotion`; empty if there is none.
[[nodiscard]] Result<std::string> move_argument(const Arguments& arguments, std::string_view name,
                                                const Position& position);

/// The position that `fen` and `variant` give, or else the open game's, or else the standard start.
[[nodiscard]] Result<Line> line_argument(Call& call, const Arguments& arguments);

/// `moves`.
[[nodiscard]] Parameter history_parameter();
/// That position, with its `moves` played.
[[nodiscard]] Result<Line> history_argument(Call& call, const Arguments& arguments);
[[nodiscard]] Parameter id_parameter(std::string_view name, std::string_view description);

/// Does `action` for `side`, with the move that a draw claim may name.
[[nodiscard]] Result<> apply_action(Game& game, Color side, const Arguments& arguments,
                                    Milliseconds now);

}  // namespace rookery
