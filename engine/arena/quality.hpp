#pragma once

#include "analysis/analyzer.hpp"
#include "review/tally.hpp"

/// How well an arena's moves were played, and how true their comments are.
namespace rookery {

struct FalseClaim {
  std::string text;
  std::string fact;

  ROOKERY_FIELDS(text, fact)
};

struct JudgedMove {
  Color side;
  Phase phase;
  Classification classification;
  double accuracy;
  double weight;
  /// After the move.
  Score for_white;
  /// Whether the mover was lost already. Any move is accurate there, so it does not count.
  bool was_lost;
  /// In SAN, if the move is an error.
  IfAny<std::string> better;
  /// The claims in its comment that are true or false.
  int claims_checked = 0;
  IfAny<std::vector<FalseClaim>> false_claims;

  ROOKERY_FIELDS(side, phase, classification, accuracy, weight, for_white, was_lost, better,
                 claims_checked, false_claims)
};

/// As it is stored.
struct JudgedGame {
  /// The engine and its effort. Figures by different judges cannot be compared.
  std::string judge;
  /// Those that the players chose, so none of the given opening.
  std::vector<JudgedMove> moves;

  [[nodiscard]] std::optional<double> accuracy_of(Color side,
                                                  std::optional<Phase> phase = {}) const;

  ROOKERY_FIELDS(judge, moves)
};

[[nodiscard]] std::string judge_name(const Analyzer& analyzer, Profile profile);

/// Judges the moves of a game of chess after its first `given_plies`.
Task<JudgedGame> judge_game(Analyzer& analyzer, Profile profile, GameState game,
                            std::size_t given_plies);

/// One player's moves, in all or in one phase.
class MoveQuality {
 public:
  void add(const JudgedGame& game, Color side, std::optional<Phase> phase = {});

  // A margin is how far the 95% interval reaches either way. A game's moves are not independent,
  // so it comes from how the games differ.

  /// The mean of its games' accuracies.
  [[nodiscard]] std::optional<double> accuracy() const { return mean_.value(); }
  [[nodiscard]] std::optional<double> accuracy_margin() const;
  /// Of its moves, from 0 to 1.
  [[nodiscard]] std::optional<double> blunder_rate() const;
  [[nodiscard]] std::optional<double> blunder_margin() const;
  [[nodiscard]] int moves() const { return moves_; }

 private:
  struct InGame {
    double accuracy;
    int moves = 0;
    int blunders = 0;
  };

  /// `deviation` is a game's from the mean. The margin is rounded to so many `parts` of 1.
  [[nodiscard]] std::optional<double> margin(const std::function<double(const InGame&)>& deviation,
                                             double parts) const;

  MeanAccuracy mean_;
  std::vector<InGame> games_;
  int moves_ = 0;
  int blunders_ = 0;
};

struct PlayerQuality {
  MoveQuality overall;
  ByPhase<MoveQuality> by_phase;
  int claims_checked = 0;
  int claims_false = 0;

  void add(const JudgedGame& game, Color side);
};

}  // namespace rookery
