#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "rules/position.hpp"

/// The board and its facts as text for a language model. Every kind of agent reads these words.
namespace rookery {

inline constexpr std::string_view kBlunderChecklist =
    "Before each move: 1. What does the opponent's last move attack or threaten? "
    "2. Is your target square covered, even from afar by a bishop, rook or queen? "
    "3. What does the moved piece stop defending? "
    "4. Which checks, captures and forks does the opponent then have? "
    "5. Is a piece that you count on pinned?";

/// Such as "Nf3" or, for a pawn, "e4".
[[nodiscard]] std::string piece_label(const Position& position, Square square);

/// An ASCII board with coordinates on all four edges, and `viewer` at the bottom.
[[nodiscard]] std::string diagram(const Position& position, Color viewer);
[[nodiscard]] std::string piece_list(const Position& position);

/// One short line for each fact that matters to `viewer`; none when all is quiet. Without
/// `loose_pieces` it leaves out undefended pieces that nothing attacks.
[[nodiscard]] std::vector<std::string> safety_report(const Position& position, Color viewer,
                                                     bool loose_pieces);

/// The gist of that report in as few tokens as will do: the pieces in danger, and not why.
[[nodiscard]] std::vector<std::string> brief_safety_report(const Position& position, Color viewer);

/// The diagram, the piece list, the material and the FEN.
[[nodiscard]] std::string describe_board(const Position& position, Color viewer);
[[nodiscard]] std::string describe_safety(const Position& position, Color viewer);

}  // namespace rookery
