#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "rules/position.hpp"

namespace rookery {

/// How to read a FEN's castling field. "K" beside a king on d1 is a right in Chess960 and a slip
/// in standard chess. `Detect` chooses Chess960 where the field names files (Shredder-FEN), or
/// where both sides claim rights on mirrored non-standard squares.
enum class CastlingRules : std::uint8_t { Detect, Standard, Chess960 };

struct ParsedFen {
  Position position;
  /// What was assumed or dropped, a sentence each.
  std::vector<std::string> warnings;
};

/// Reads FEN, X-FEN, Shredder-FEN, the first four fields of EPD, or a placement alone.
[[nodiscard]] Result<ParsedFen> parse_fen(std::string_view text,
                                          CastlingRules rules = CastlingRules::Detect);

/// Writes X-FEN, which for standard chess is plain FEN.
[[nodiscard]] std::string to_fen(const Position& position);
/// Names the rooks' files in Chess960, so that reading it back needs no word on the variant.
[[nodiscard]] std::string to_exact_fen(const Position& position);

}  // namespace rookery
