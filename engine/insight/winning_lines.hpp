#pragma once

#include "insight/ideas.hpp"
#include "insight/spoils.hpp"

/// Words for the way in which a line wins its spoils.
namespace rookery {

/// The first of the winner's captures on the square where the dearest piece falls.
[[nodiscard]] std::size_t decisive_capture(const Replay& line, const Spoils& spoils);

/// Such as "Nc7+, which forks the king and the rook on a8". `first` is the winner's first ply.
[[nodiscard]] std::string way_to(const Replay& line, std::size_t first, const Idea& idea);

/// Why the capture at a ply pays, as in "nothing defends it". Empty if that is not plain.
[[nodiscard]] std::string weak_defence(const Replay& line, std::size_t ply, const Spoils& spoils);

/// Such as "b-pawn", for the pawn that promotes at that ply.
[[nodiscard]] std::string runner_of(const Replay& line, std::size_t promotion);

/// For a line that the winner starts: "Nxe5, which wins the pawn on e5 because nothing defends it".
[[nodiscard]] std::string how_it_wins(const Replay& line, const Spoils& spoils);

/// Such as "a back-rank mate in 2", if the side that plays the ply `first` mates in the line.
[[nodiscard]] std::optional<std::string> mate_in(const Replay& line, std::size_t first);

}  // namespace rookery
