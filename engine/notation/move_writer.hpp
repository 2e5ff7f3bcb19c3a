#pragma once

#include <span>
#include <string>
#include <vector>

#include "rules/position.hpp"

namespace rookery {

/// The null move is "--".
[[nodiscard]] std::string to_san(const Position& position, Move move);

/// Castling is the king's two steps in standard chess, and king takes rook in Chess960.
[[nodiscard]] std::string to_uci(const Position& position, Move move);

/// The square that UCI names as the move's target.
[[nodiscard]] Square uci_target(const Position& position, Move move);

/// Words for a screen reader, such as "knight f3 takes e5, check".
[[nodiscard]] std::string to_words(const Position& position, Move move);

/// "12." before White's move and "12..." before Black's.
[[nodiscard]] std::string move_number_label(const Position& position);

/// Moves played one after another.
[[nodiscard]] std::vector<std::string> line_to_san(Position position, std::span<const Move> moves);
[[nodiscard]] std::vector<std::string> line_to_uci(Position position, std::span<const Move> moves);
/// Such as "1. e4 e5 2. Nf3".
[[nodiscard]] std::string line_to_text(Position position, std::span<const Move> moves);

/// Alternatives in one position, grouped by piece from the king down to the pawns.
[[nodiscard]] std::vector<std::string> choices_to_san(const Position& position,
                                                      std::span<const Move> moves);
[[nodiscard]] std::vector<std::string> legal_sans(const Position& position);

}  // namespace rookery
