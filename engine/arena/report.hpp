#pragma once

#include "arena/views.hpp"

/// An arena's results and games, as files.
namespace rookery {

struct ReportedMove {
  int number;
  Color color;
  std::string san;
  /// The squares that it marks, and the position after it.
  std::string from;
  std::string to;
  std::string fen;
  IfAny<std::string> comment;
  IfAny<int> illegal_tries;
  /// The rest are only for a move that was judged.
  IfAny<Classification> classification;
  IfAny<std::string> better;
  IfAny<std::string> evaluation;
  /// White's, from -1 to 1.
  IfAny<double> chances;
  IfAny<std::vector<FalseClaim>> false_claims;

  ROOKERY_FIELDS(number, color, san, from, to, fen, comment, illegal_tries, classification, better,
                 evaluation, chances, false_claims)
};

struct ReportedGame {
  Spread<EndedGame> ending;
  std::string start_fen;
  std::vector<ReportedMove> moves;

  ROOKERY_FIELDS(ending, start_fen, moves)
};

struct ArenaReport {
  ArenaView arena;
  std::vector<ReportedGame> games;

  ROOKERY_FIELDS(arena, games)
};

Task<ArenaReport> report_for(const Principal& who, const Arena& arena);
/// One page that needs no other file. `page` is the built report.html, which has a place for it.
Task<std::string> report_html(const Principal& who, const Arena& arena, std::string_view page);

/// Takes a file piece by piece.
using WritePiece = std::function<Result<>(std::string_view)>;

/// The games that have ended.
Task<> write_pgn(const Arena& arena, WritePiece write);
/// Those of the games in progress too.
Task<> write_transcripts(const Principal& who, const Arena& arena, WritePiece write);

}  // namespace rookery
