#pragma once

#include "analysis/analyzer.hpp"
#include "study/learners/context.hpp"
#include "study/repertoire/graph.hpp"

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

struct ChapterView {
  Color side;
  /// The source's name, for the moves that are in no chapter.
  std::string name;
  std::string source;
  /// How many can be drilled.
  int positions = 0;

  ROOKERY_FIELDS(side, name, source, positions)
};

struct RepertoireView {
  std::string fen;
  std::vector<RepertoireMove> moves;
  /// How many can be drilled, in the whole repertoire.
  BySide<std::size_t> positions;
  Texts sources;
  std::vector<ChapterView> chapters;
  IfAny<std::string> pgn;

  ROOKERY_FIELDS(fen, moves, positions, sources, chapters, pgn)
};

/// Merges the records of one position that have the same move and side. Main lines come first.
[[nodiscard]] std::vector<KnownMove> known_moves(std::vector<BookMove> records);

/// Null if it is none of them.
[[nodiscard]] const KnownMove* find_among(const std::vector<KnownMove>& moves, Move move);

Task<RepertoireView> repertoire_at(LearnerContext& context, const Position& position);

/// What the repertoire of the side to move has there.
Task<std::vector<KnownMove>> prepared_at(LearnerContext& context, const Position& position);
/// Whether `side`'s repertoire has every move of the line.
Task<bool> is_prepared(LearnerContext& context, const Line& line, Color side);

/// In the order of their sources, and in each as its file has them.
[[nodiscard]] std::vector<ChapterView> chapters_of(const std::vector<PreparedMove>& moves);

/// For each side whose repertoire the game began in: the move that left it for the last time.
Task<std::vector<Departure>> departures_of(LearnerContext& context, const Line& game);

Task<ByColor<Repertoires::Prepared>> prepared_positions(LearnerContext& context);

}  // namespace rookery
