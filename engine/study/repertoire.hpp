#pragma once

#include "study/sitting.hpp"

/// The moves that a learner has prepared. They belong to positions, so transpositions share them
/// and their history.
namespace rookery {

/// A move of one position, with all that its sources say.
struct KnownMove {
  Move move;
  Color side;
  std::vector<std::string> sources;
  std::string comment;
};

/// Merges the records of one position that have the same move and side.
[[nodiscard]] std::vector<KnownMove> merged(const std::vector<BookMove>& records);

/// `{fen, moves, positions, sources}`.
[[nodiscard]] Json repertoire_json(Sitting& sitting, const Position& position);

/// Nothing unless the learner has a move of their own here.
[[nodiscard]] std::optional<Task> drill_at(Sitting& sitting, const Position& position);
/// By a drill's id.
[[nodiscard]] std::optional<Task> find_drill(Sitting& sitting, std::string_view id);
/// The position nearest to the start that has never been drilled.
[[nodiscard]] std::optional<Task> new_drill(Sitting& sitting, std::optional<Color> side);
[[nodiscard]] bool is_drill_for(std::string_view id, Color side);

/// For each side whose repertoire the game began in: the move that left it for the last time.
[[nodiscard]] Json departures_json(Sitting& sitting, const Line& game);

/// Takes out what one source has brought, with the reviews of positions that no other has.
[[nodiscard]] Result<> forget_repertoire(Sitting& sitting, const std::string& source);

}  // namespace rookery
