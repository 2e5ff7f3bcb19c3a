#pragma once

#include <span>

#include "base/json_fwd.hpp"
#include "review/evaluation.hpp"
#include "search/identity.hpp"
#include "search/search_types.hpp"

/// What a search found, as tools report it.
namespace rookery {

/// `{display, cpWhite, mateInWhite}`.
[[nodiscard]] Json score_json(const Evaluation& evaluation);

/// `{san, uci, from, to, promotion}`, ready to be handed back as a move.
[[nodiscard]] Json move_json(const Position& position, Move move);

[[nodiscard]] Json engine_json(const EngineIdentity& engine);

struct ShownLine {
  /// No more than is worth an agent's tokens, but all that shows the motifs.
  std::vector<std::string> sans;
  /// For the side that starts the line.
  std::vector<std::string> motifs;
};

[[nodiscard]] ShownLine show_line(const Position& position, std::span<const Move> moves);

/// Each line's rank, first move, score, moves and motifs.
[[nodiscard]] Json lines_json(const Position& position, const std::vector<ScoredLine>& lines);

}  // namespace rookery
