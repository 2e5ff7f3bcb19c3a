#pragma once

#include "notation/pgn_game.hpp"
#include "toolbox/tool.hpp"

namespace rookery {

/// The first game, with a warning if there are more.
[[nodiscard]] Result<PgnGame> game_to_show(Call& call, std::string_view pgn);
/// Tells both the page and the caller what is on it.
void show_analysis_board(Call& call);

}  // namespace rookery
