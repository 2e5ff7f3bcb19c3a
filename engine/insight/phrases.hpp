#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "rules/position.hpp"

/// Parts of the sentences that a coach would say.
namespace rookery {

/// "the knight"
[[nodiscard]] std::string the_piece(const Position& position, Square square);
/// "the knight on f6", or "the king"
[[nodiscard]] std::string the_piece_on(const Position& position, Square square);
/// "the pinned knight on f6"
[[nodiscard]] std::string the_piece_on(const Position& position, Square square,
                                       std::string_view adjective);
/// "Black's knight on f6"
[[nodiscard]] std::string owned_piece_on(const Position& position, Square square);
/// "the queen on h5 and the bishop on c4", the dearest first
[[nodiscard]] std::string the_pieces_on(const Position& position, SquareSet squares);

/// "a, b and c"
[[nodiscard]] std::string listed(std::vector<std::string> parts);
/// "a pawn" or "two pawns"
[[nodiscard]] std::string counted(int count, std::string_view noun);

}  // namespace rookery
