#pragma once

#include <array>
#include <string_view>

/// The things that the evaluation counts. Each has a run of weights in weights.hpp.
namespace rookery::terms {

struct Term {
  std::string_view name;
  int offset;
  int size;

  [[nodiscard]] constexpr Term then(std::string_view next, int next_size) const {
    return {next, offset + size, next_size};
  }
  constexpr int operator[](int index) const { return offset + index; }
};

inline constexpr Term kMaterial{"material, by role", 0, 5};
inline constexpr Term kPlacement =
    kMaterial.then("placement, by role and square, the own king mirrored onto files e-h", 6 * 64);
inline constexpr Term kKnightMobility = kPlacement.then("knight mobility", 9);
inline constexpr Term kBishopMobility = kKnightMobility.then("bishop mobility", 14);
inline constexpr Term kRookMobility = kBishopMobility.then("rook mobility", 15);
inline constexpr Term kQueenMobility = kRookMobility.then("queen mobility", 28);
inline constexpr Term kDoubledPawn = kQueenMobility.then("doubled pawn", 1);
inline constexpr Term kIsolatedPawn =
    kDoubledPawn.then("isolated pawn, on an open or a closed file", 2);
inline constexpr Term kPhalanx = kIsolatedPawn.then("pawn beside another, by rank", 8);
inline constexpr Term kDefendedPawn = kPhalanx.then("defended pawn, by rank", 8);
inline constexpr Term kPassedPawn = kDefendedPawn.then("passed pawn, by rank", 8);
inline constexpr Term kPasserOwnKing =
    kPassedPawn.then("distance from a passed pawn to its king, by rank", 8);
inline constexpr Term kPasserEnemyKing =
    kPasserOwnKing.then("distance from a passed pawn to the enemy king, by rank", 8);
inline constexpr Term kBlockedPasser = kPasserEnemyKing.then("blocked passed pawn, by rank", 8);
inline constexpr Term kFreePasser = kBlockedPasser.then("passed pawn with a safe step, by rank", 8);
inline constexpr Term kRunawayPasser =
    kFreePasser.then("passed pawn that a lone king cannot catch", 1);
inline constexpr Term kShelter =
    kRunawayPasser.then("own pawn before the king, by file from the edge and rank", 4 * 8);
inline constexpr Term kStorm =
    kShelter.then("enemy pawn before the king, by file from the edge and rank", 4 * 8);
inline constexpr Term kBishopPair = kStorm.then("bishop pair", 1);
inline constexpr Term kBishopPawns = kBishopPair.then("own pawn on a bishop's colour", 1);
inline constexpr Term kOutpost = kBishopPawns.then("knight or bishop on an outpost", 2);
inline constexpr Term kRookFile = kOutpost.then("rook on an open or a half-open file", 2);
inline constexpr Term kKingZoneHit =
    kRookFile.then("attack on a square by the enemy king, by role", 5);
inline constexpr Term kKingAttackers =
    kKingZoneHit.then("pieces that attack the king's zone, without and with a queen", 2 * 6);
inline constexpr Term kWeakKingSquares =
    kKingAttackers.then("attacked squares that only the king guards", 6);
inline constexpr Term kSafeCheck = kWeakKingSquares.then("safe check, by role", 5);
inline constexpr Term kPawnThreat = kSafeCheck.then("piece attacked by a pawn, by role", 5);
inline constexpr Term kMinorThreat =
    kPawnThreat.then("piece attacked by a knight or bishop, by role", 5);
inline constexpr Term kRookThreat = kMinorThreat.then("piece attacked by a rook, by role", 5);
inline constexpr Term kHanging = kRookThreat.then("undefended pawn or piece under attack", 2);
inline constexpr Term kPushThreat = kHanging.then("piece that a safe pawn push would attack", 1);
inline constexpr Term kTempo = kPushThreat.then("the move", 1);

inline constexpr int kWeightCount = kTempo.offset + kTempo.size;

inline constexpr std::array kAll = {
    kMaterial,      kPlacement,     kKnightMobility,  kBishopMobility, kRookMobility,
    kQueenMobility, kDoubledPawn,   kIsolatedPawn,    kPhalanx,        kDefendedPawn,
    kPassedPawn,    kPasserOwnKing, kPasserEnemyKing, kBlockedPasser,  kFreePasser,
    kRunawayPasser, kShelter,       kStorm,           kBishopPair,     kBishopPawns,
    kOutpost,       kRookFile,      kKingZoneHit,     kKingAttackers,  kWeakKingSquares,
    kSafeCheck,     kPawnThreat,    kMinorThreat,     kRookThreat,     kHanging,
    kPushThreat,    kTempo};

}  // namespace rookery::terms
