#pragma once

#include "analysis/analyzer.hpp"
#include "study/learners/context.hpp"

/// The moves that a learner has prepared. They belong to positions, so transpositions share them
/// and their history.
namespace rookery {

/// A move of one position, with all that its sources say.
struct KnownMove {
  Move move;
  Color side;
  Texts sources;
  std::string comment;
};

struct RepertoireMove {
  Spread<MoveView> move;
  Color side;
  Texts sources;
  std::string comment;

  ROOKERY_FIELDS(move, side, sources, comment)
};

struct RepertoireView {
  std::string fen;
  std::vector<RepertoireMove> moves;
  /// How many can be drilled, in the whole repertoire.
  BySide<std::size_t> positions;
  Texts sources;

  ROOKERY_FIELDS(fen, moves, positions, sources)
};

/// Merges the records of one position that have the same move and side.
[[nodiscard]] std::vector<KnownMove> known_moves(const std::vector<BookMove>& records);

Task<RepertoireView> repertoire_at(LearnerContext& context, const Position& position);

/// Nothing unless the learner has a move of their own here.
Task<std::optional<Assignment>> drill_at(LearnerContext& context, const Position& position);
/// By a drill's id.
Task<std::optional<Assignment>> find_drill(LearnerContext& context, std::string_view id);
/// The position nearest to the start that has never been drilled.
Task<std::optional<Assignment>> new_drill(LearnerContext& context, std::optional<Color> side);
[[nodiscard]] bool is_drill_for(std::string_view id, Color side);

/// For each side whose repertoire the game began in: the move that left it for the last time.
Task<std::vector<Departure>> departures_of(LearnerContext& context, const Line& game);

Task<ByColor<Repertoires::Prepared>> prepared_positions(LearnerContext& context);

/// Takes out what one source has brought, with the reviews of positions that no other has.
Task<> forget_repertoire(LearnerContext& context, const std::string& source);

}  // namespace rookery
