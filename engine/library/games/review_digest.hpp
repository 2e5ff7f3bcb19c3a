#pragma once

#include "review/habits.hpp"
#include "review/profile.hpp"

namespace rookery {

/// A game's whole review, as the library stores it.
struct KeptReview {
  Profile profile = Profile::Quick;
  EngineIdentity engine;
  Spread<ReviewView> view;

  /// Whether it is of these moves. One from a backup might not be.
  [[nodiscard]] bool fits(const PgnGame& game) const;

  ROOKERY_FIELDS(profile, engine, view)
};

/// How much of their starting time a player had left for a move.
enum class ClockShare : std::uint8_t { OverHalf, UnderHalf, UnderQuarter, UnderTenth };
constexpr std::array<std::string_view, 4> names_of(ClockShare /*tag*/) {
  return {"overHalf", "underHalf", "underQuarter", "underTenth"};
}

/// As much of a review as it takes to add up many games. It stays in memory.
struct ReviewDigest {
  /// How far into a game the opening tree knows scores and errors.
  static constexpr std::size_t kOpeningPlies = 30;

  struct OnClock {
    int moves = 0;
    /// Mistakes and blunders.
    int errors = 0;
    std::optional<double> accuracy;

    ROOKERY_FIELDS(moves, errors, accuracy)
  };

  struct Side {
    std::optional<double> accuracy;
    ByPhase<std::optional<double>> by_phase;
    /// In the order of `ClockShare`; empty for a game without clocks.
    std::vector<OnClock> by_clock;
    std::vector<Lapse> lapses;
    /// The last move that the side made in a winning position, or 0.
    int last_winning_ply = 0;

    ROOKERY_FIELDS(accuracy, by_phase, by_clock, lapses, last_winning_ply)
  };

  Profile profile = Profile::Quick;
  BySide<Side> sides;
  /// White's, after each move of the opening.
  std::vector<Score> scores;

  /// The review has to fit the game.
  [[nodiscard]] static ReviewDigest of(const PgnGame& game, const KeptReview& review);

  ROOKERY_FIELDS(profile, sides, scores)
};

}  // namespace rookery
