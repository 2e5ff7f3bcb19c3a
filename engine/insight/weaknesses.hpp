#pragma once

#include <string>
#include <vector>

#include "rules/position.hpp"

namespace rookery {

/// Something lasting that is wrong with one side's position.
struct Weakness {
  enum Kind : std::uint8_t {
    FarPassedPawn,
    KingUnderAttack,
    LostCastling,
    OpenKingFile,
    PassedPawn,
    TrappedPiece,
    RookOnSeventh,
    // These are the lesser ones.
    ThinKingCover,
    OpenKingDiagonal,
    PinnedPiece,
    ShutInBishop,
    PassiveKing,
    IsolatedPawn,
    DoubledPawns,
    Outpost,
    BackwardPawn,
    BishopPair,
    OpenFile,
    PawnCentre,
    SlowDevelopment,
  };

  /// The gravest kind comes first.
  Kind kind;
  /// Tells those of one kind apart: a file, a role, or 0.
  int subject;
  /// Greater is worse.
  int degree;
  /// What a move that brings it about does, as in "leaves White with an isolated pawn on d4".
  std::string effect;

  [[nodiscard]] bool is_grave() const { return kind < ThinKingCover; }
};

/// What is lost, such as a pawn before the king, counts only if it was still there in `earlier`.
[[nodiscard]] std::vector<Weakness> weaknesses_of(const Position& position, Color side,
                                                  const Position& earlier);

/// The squares that a piece can safely go to, not counting its first rank.
[[nodiscard]] int scope_of(const Position& position, Square square);

}  // namespace rookery
