#pragma once

#include "insight/motifs.hpp"
#include "review/review_views.hpp"

/// Sorts a player's errors into kinds, so that those of many games can be added up.
namespace rookery {

enum class Habit : std::uint8_t {
  AllowsMate,
  MissesMate,
  HangsPieces,
  MissesFreePieces,
  AllowsForks,
  MissesForks,
  AllowsPins,
  MissesPins,
  AllowsDiscoveries,
  MissesDiscoveries,
  AllowsPromotion,
  MissesPromotion,
  DropsPawns,
  MissesPawns,
  AllowsCombinations,
  MissesCombinations,
  AllowsDraws,
  DriftsInOpenings,
  DriftsInMiddlegames,
  DriftsInEndgames,
  Unexplained,
};
constexpr std::array<std::string_view, 21> names_of(Habit /*tag*/) {
  return {"allowsMate",        "missesMate",        "hangsPieces",         "missesFreePieces",
          "allowsForks",       "missesForks",       "allowsPins",          "missesPins",
          "allowsDiscoveries", "missesDiscoveries", "allowsPromotion",     "missesPromotion",
          "dropsPawns",        "missesPawns",       "allowsCombinations",  "missesCombinations",
          "allowsDraws",       "driftsInOpenings",  "driftsInMiddlegames", "driftsInEndgames",
          "unexplained"};
}

struct HabitWords {
  std::string_view name;
  /// What to do about it at the board.
  std::string_view advice;
  /// The theme of the starter puzzles that train it, if any do.
  std::optional<std::string_view> theme;
};
[[nodiscard]] const HabitWords& words_for(Habit habit);

/// The mover's scores with the best move and with their own. A mate counts as ten pawns.
struct MoveScores {
  Score best;
  Score played;

  [[nodiscard]] static MoveScores at(const ReviewView& review, std::size_t index);
};

/// An error in a position that was not lost already.
struct Lapse {
  int ply = 0;
  Classification classification = Classification::Inaccuracy;
  Habit habit = Habit::DriftsInMiddlegames;
  /// The expected score that it gave away, where a win is 100.
  int cost = 0;

  ROOKERY_FIELDS(ply, classification, habit, cost)
};
[[nodiscard]] std::vector<Lapse> lapses_in(const ReviewView& review, Color side);

/// The one tactic that an error's reason rests on, if there is one.
struct Oversight {
  Motif motif;
  /// Otherwise it was the opponent's, and allowed.
  bool was_missed;
};
[[nodiscard]] std::optional<Oversight> oversight_in(const ReviewedMoveView& move);

}  // namespace rookery
