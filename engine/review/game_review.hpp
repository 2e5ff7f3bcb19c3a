#pragma once

#include "review/verdict.hpp"

namespace rookery {

enum class Phase : std::uint8_t { Opening, Middlegame, Endgame };
constexpr std::array<std::string_view, 3> names_of(Phase /*tag*/) {
  return {"opening", "middlegame", "endgame"};
}

inline constexpr std::array kPhases = {Phase::Opening, Phase::Middlegame, Phase::Endgame};

/// A verdict, with what the move meant for the game.
struct ReviewedMove : Verdict {
  Phase phase;
  double accuracy;
  double weight;
  bool misses_win;
};

struct GameReview {
  EngineIdentity engine;
  std::vector<ReviewedMove> moves;
  /// The indexes of the few errors that did most to change who stood to win, in the order played.
  std::vector<std::size_t> turning_points;
};

[[nodiscard]] GameReview review_of(EngineIdentity engine, std::vector<Verdict> verdicts);

}  // namespace rookery
