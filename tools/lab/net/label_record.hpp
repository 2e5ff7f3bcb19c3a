#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "rules/position.hpp"

namespace rookery::lab {

/// The kind of position that a game began from.
enum class StartKind : std::uint8_t { RandomMoves, HumanGame, Gambit, Chess960, Ending };

enum class GameResult : std::uint8_t { BlackWon, Drawn, WhiteWon, Unknown };

/// A scored position, exactly as a shard stores it. docs/training.md describes the bytes.
struct LabelRecord {
  /// Leaves the fields from `score` on to the caller.
  [[nodiscard]] static LabelRecord of(const Position& position);

  /// The piece on the `index`th occupied square, counting from a1.
  [[nodiscard]] Piece piece(int index) const {
    const int code = pieces[index / 2] >> index % 2 * 4 & 15;
    return {Color(code >> 3), (code & 7) == kCastlingRook ? Rook : Role(code & 7)};
  }
  [[nodiscard]] Square king(Color side) const {
    int index = 0;
    for (const Square square : occupied) {
      if (piece(index++) == Piece(side, King)) return square;
    }
    return {};
  }
  /// Whether a trainer can use it safely, whatever file it came from.
  [[nodiscard]] bool is_well_formed() const;

  /// Takes the place of the role, for a rook that may castle.
  static constexpr int kCastlingRook = 6;

  SquareSet occupied;
  /// Four bits each: the role, plus 8 for Black.
  std::array<std::uint8_t, 16> pieces{};
  Color turn = White;
  std::uint8_t halfmove_clock = 0;
  /// Centipawns from White's side.
  std::int16_t score = 0;
  std::uint8_t depth = 0;
  /// Which of the search's lines ends here; 0 is the best. The result says most about that one.
  std::uint8_t line = 0;
  StartKind start = StartKind::RandomMoves;
  GameResult result = GameResult::Unknown;
};

static_assert(sizeof(LabelRecord) == 32 && std::endian::native == std::endian::little);

}  // namespace rookery::lab
