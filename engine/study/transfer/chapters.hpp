#pragma once

#include "notation/pgn_game.hpp"
#include "study/records/material.hpp"

/// What a game of a study's PGN is for.
namespace rookery {

/// The side that it is prepared for, as Lichess or ChessTempo writes that.
[[nodiscard]] std::optional<Color> side_tagged_in(const PgnGame& game);
/// Whether a program has tagged it as a repertoire. A study's orientation says less than that.
[[nodiscard]] bool is_tagged_as_repertoire(const PgnGame& game);

/// Empty if it has none.
[[nodiscard]] std::string chapter_name_of(const PgnGame& game);

/// Whether it starts from a position of its own, and is no whole game.
[[nodiscard]] bool sets_position(const PgnGame& game);
/// The same, unless it is a study's chapter, whose variations are worth keeping too.
[[nodiscard]] bool is_only_exercise(const PgnGame& game);
/// The exercise of a game that `sets_position`: its main line. If that is too long to ask for, or
/// there is none, it has only the position.
[[nodiscard]] Puzzle puzzle_in(const PgnGame& game);

}  // namespace rookery
