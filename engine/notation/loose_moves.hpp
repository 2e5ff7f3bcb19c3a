#pragma once

#include "notation/move_reader.hpp"

namespace rookery {

/// For a move that is not plain English notation: one in markup, in words, or with another
/// language's piece letter. Exactly one legal move has to fit.
[[nodiscard]] Result<Move, MoveError> parse_loose_move(const Position& position,
                                                       std::string_view text);

}  // namespace rookery
