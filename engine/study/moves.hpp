#pragma once

#include <span>
#include <string>
#include <string_view>

#include "base/result.hpp"
#include "rules/line.hpp"

/// Positions and moves as records hold them.
namespace rookery {

/// The FEN without its counters, which all orders of moves share.
[[nodiscard]] std::string position_key(const Position& position);

/// `moves` are in SAN or UCI, with or without their numbers.
[[nodiscard]] Result<Line> continued(Line line, std::string_view moves);
/// From the standard start if `fen` is empty.
[[nodiscard]] Result<Line> read_line(std::string_view fen, std::string_view moves);

/// In UCI, between spaces.
[[nodiscard]] std::string moves_text(const Position& start, std::span<const Move> moves);

}  // namespace rookery
