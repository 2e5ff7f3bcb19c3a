#pragma once

#include "base/json_fwd.hpp"
#include "review/evaluation.hpp"
#include "toolbox/game_json.hpp"

/// A game as JSON for those who show it.
namespace rookery {

/// The whole game, with every position and every possible move spelt out, so that a page needs no
/// rules of its own.
[[nodiscard]] Json snapshot_of(const LiveGame& live, Audience audience);

/// `{display, cpWhite, mateInWhite}`.
[[nodiscard]] Json score_json(const Evaluation& evaluation);

/// `{san, uci, from, to, promotion}`, ready to be handed back as a move.
[[nodiscard]] Json move_json(const Position& position, Move move);

/// Lower-case letters.
[[nodiscard]] Json roles_json(const std::vector<Role>& roles);

}  // namespace rookery
