#pragma once

#include <optional>
#include <vector>

#include "rules/position.hpp"

/// How the piece on a square stands to the others. Nothing here is searched.
namespace rookery {

/// A piece that shields a dearer one.
struct Pin {
  Square pinned;
  Square pinner;
  Square shielded;
};

/// In pawns, with the king above all.
[[nodiscard]] int worth(const Position& position, Square square);

/// The squares that the piece attacks or guards.
[[nodiscard]] SquareSet reach(const Position& position, Square square);
[[nodiscard]] SquareSet attackers_of(const Position& position, Square square);
[[nodiscard]] SquareSet defenders_of(const Position& position, Square square);
/// Also by a defender that stands behind an attacker.
[[nodiscard]] bool is_defended(const Position& position, Square square);
/// Whether it is attacked and undefended, or attacked by a cheaper piece.
[[nodiscard]] bool is_en_prise(const Position& position, Square square);

/// Where it could go without being lost there for less, were it its side's move.
[[nodiscard]] SquareSet safe_squares(const Position& position, Square square);

/// All that stand alone between `shielded` and an enemy piece that aims at it.
[[nodiscard]] std::vector<Pin> pins_against(const Position& position, Square shielded);
/// Only a pin that matters: moving the piece would be illegal, or would lose a dearer one.
[[nodiscard]] std::optional<Pin> pin_of(const Position& position, Square pinned);

/// The moves with which the side to move mates at once.
[[nodiscard]] std::vector<Move> mates_in_one(const Position& position);

}  // namespace rookery
