#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "rules/position.hpp"

namespace rookery {

/// In play `e7e8` makes a queen and nobody may pass. A record has to name the promotion piece, and
/// may hold null moves.
enum class MoveContext : std::uint8_t { Play, Record };

struct MoveError {
  enum Kind : std::uint8_t { Malformed, Illegal, ExposesKing, Ambiguous, PromotionMissing };
  Kind kind;
  /// The legal moves that the text could mean.
  std::vector<Move> candidates;
};

/// Reads SAN, long algebraic and UCI moves as people type them, but never guesses: whatever the
/// text says about the piece and its origin has to be true of exactly one legal move.
[[nodiscard]] Result<Move, MoveError> parse_move(const Position& position, std::string_view text,
                                                 MoveContext context = MoveContext::Play);

/// Why `text` was refused, in one sentence.
[[nodiscard]] std::string explain(const Position& position, std::string_view text,
                                  const MoveError& error);

/// Reads a player's move, which may also be in markup, in words or in another language's letters.
/// A refusal carries its sentence, and the candidates or the legal moves.
[[nodiscard]] Result<Move> read_move(const Position& position, std::string_view text);

/// The moves up to the first word that is none.
[[nodiscard]] std::vector<Move> legal_prefix(Position position,
                                             std::span<const std::string_view> words);

}  // namespace rookery
