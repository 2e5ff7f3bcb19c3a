#pragma once

#include <array>
#include <span>
#include <vector>

#include "rules/position.hpp"

namespace rookery {

/// Tactical ideas under the names of Lichess's puzzle themes, the most telling first.
enum class Motif : std::uint8_t {
  MateIn1,
  MateIn2,
  MateIn3,
  MateIn4,
  MateIn5,
  Mate,
  BackRankMate,
  SmotheredMate,
  HangingPiece,
  Fork,
  Skewer,
  DoubleCheck,
  DiscoveredAttack,
  TrappedPiece,
  Pin,
  Promotion,
  UnderPromotion,
  Sacrifice,
};
constexpr std::array<std::string_view, 18> names_of(Motif /*tag*/) {
  return {"mateIn1",   "mateIn2",        "mateIn3",          "mateIn4",      "mateIn5",
          "mate",      "backRankMate",   "smotheredMate",    "hangingPiece", "fork",
          "skewer",    "doubleCheck",    "discoveredAttack", "trappedPiece", "pin",
          "promotion", "underPromotion", "sacrifice"};
}

/// What a line does for the side that starts it.
struct Tactic {
  struct Finding {
    Motif motif;
    /// The index of the move that shows it.
    std::size_t ply;
  };

  /// The moves up to the mate, or to the one that wins material for good; 0 if there is neither.
  std::size_t length = 0;
  /// In the order of `Motif`.
  std::vector<Finding> findings;

  [[nodiscard]] bool has(Motif motif) const;
};

/// Finds motifs on the board, and only within the tactic: a line that wins nothing has none.
[[nodiscard]] Tactic tactic_in(const Position& start, std::span<const Move> line);

}  // namespace rookery
