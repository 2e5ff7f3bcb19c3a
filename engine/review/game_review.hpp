#pragma once

#include "review/judgement.hpp"
#include "review/survey.hpp"

namespace rookery {

enum class Phase : std::uint8_t { Opening, Middlegame, Endgame };
constexpr std::array<std::string_view, 3> names_of(Phase /*tag*/) {
  return {"opening", "middlegame", "endgame"};
}

inline constexpr std::array kPhases = {Phase::Opening, Phase::Middlegame, Phase::Endgame};

struct ReviewedMove {
  Position position;
  /// Each starts with its own move, and has the mover's score.
  ScoredLine played;
  ScoredLine best;
  Judgement judgement;
  Phase phase;
  double accuracy;
  double weight;
  /// Whether a closer look overturned the first glance.
  bool is_uncertain;
  /// Whether every other move would have been a mistake.
  bool is_only_move;
  bool misses_win;

  [[nodiscard]] Color mover() const { return position.turn(); }
  [[nodiscard]] bool is_bad() const { return judgement.is_bad(); }
};

struct GameReview {
  EngineIdentity engine;
  std::vector<ReviewedMove> moves;
  /// The indexes of the few errors that did most to change who stood to win, in the order played.
  std::vector<std::size_t> turning_points;
};

/// The survey is complete.
[[nodiscard]] GameReview review_of(const Survey& survey);

/// The game with its own notes and variations, and with the review's beside them.
[[nodiscard]] PgnGame annotated(PgnGame game, const GameReview& review);

}  // namespace rookery
