#pragma once

#include <vector>

#include "insight/attack_facts.hpp"

namespace rookery {

/// A piece that the other side could take with profit, were it their move.
struct Danger {
  Square square;
  /// Cheapest first.
  std::vector<Square> attackers;
  /// What the exchange on the square would cost the piece's owner, in pawns.
  int loss = 0;
  /// Whether nothing could legally take back.
  bool undefended = false;
  bool attacked_by_cheaper = false;
};

/// What is at risk for one side. These are facts about the board; nothing is searched.
struct Safety {
  /// Greatest loss first.
  std::vector<Danger> dangers;
  /// Undefended pieces (not pawns) that nothing wins yet.
  std::vector<Square> loose;
  /// To the king, or to a queen by a cheaper piece.
  std::vector<Pin> pins;
  /// The moves, in SAN, with which the other side would mate at once.
  std::vector<std::string> mate_threats;
};

[[nodiscard]] Safety safety_of(const Position& position, Color color);

struct ForkThreat {
  /// In SAN.
  std::string move;
  SquareSet targets;
};

/// The moves with which the other side would attack two of `color`'s pieces and win two pawns'
/// worth by it, were it their move. A check in between may still save the pieces.
[[nodiscard]] std::vector<ForkThreat> fork_threats(const Position& position, Color color);

/// The side to move's captures and checks.
struct ForcingMoves {
  std::vector<Move> captures;
  std::vector<Move> checks;
};

[[nodiscard]] ForcingMoves forcing_moves(const Position& position);

}  // namespace rookery
