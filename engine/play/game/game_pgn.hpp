#pragma once

#include <string>

#include "play/game/game.hpp"

namespace rookery {

class OpeningBook;

inline constexpr std::string_view kPgnMediaType = "application/x-chess-pgn; charset=utf-8";

/// Whether a model other than the seat's own made the move.
[[nodiscard]] bool is_by_another_model(const Game& game, const MoveRecord& move);

/// Only chess has PGN. With `annotations` it holds the players' notes and clock times.
[[nodiscard]] Result<std::string> game_to_pgn(const Game& game, bool annotations,
                                              const OpeningBook* openings);

}  // namespace rookery
