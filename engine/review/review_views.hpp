#pragma once

#include <optional>
#include <string>
#include <vector>

#include "review/line_views.hpp"
#include "review/tally.hpp"

/// A game's review as tools report it, and as it is stored.
namespace rookery {

struct ReviewSummary {
  Dictionary<std::string> tags;
  std::string result;
  BySide<std::optional<double>> accuracy;
  ByPhase<BySide<std::optional<double>>> accuracy_by_phase;
  BySide<MoveCounts> counts;

  [[nodiscard]] static ReviewSummary of(const PgnGame& game, const GameReview& review);

  ROOKERY_FIELDS(tags, result, accuracy, accuracy_by_phase, counts)
};

struct ChancesView {
  Spread<ScoreView> score;
  /// White's, from -1 to 1.
  double chances;

  ROOKERY_FIELDS_WITH_EXTRAS("cpWhite mateInWhite chances", score, chances)
};

struct ReasonView {
  ReasonKind kind;
  Texts line;
  IfAny<int> pawns;

  ROOKERY_FIELDS(kind, line, pawns)
};

/// What a verdict says against a move, or for it.
struct RemarksView {
  std::optional<std::string> why;
  IfAny<ReasonView> reason;
  IfAny<std::string> praise;
  IfAny<bool> book;
  IfAny<bool> only_move;
  IfAny<bool> sacrifice;

  [[nodiscard]] static RemarksView of(const Verdict& verdict);

  ROOKERY_FIELDS(why, reason, praise, book, only_move, sacrifice)
};

/// How many players of a rating would have played the better move.
struct FoundBy {
  int rating;
  double share;
  std::string text;

  ROOKERY_FIELDS_WITH_EXTRAS("text", rating, share, text)
};

struct ReviewedMoveView {
  /// Only an error has this.
  struct Evidence {
    std::string fen_before;
    MoveView best;
    Texts best_pv_san;
    Texts best_motifs;
    Texts refutation_pv_san;
    Texts refutation_motifs;
    /// As PGN draws them: the punishment in red, or what was missed in green.
    IfAny<Texts> arrows;

    ROOKERY_FIELDS(fen_before, best, best_pv_san, best_motifs, refutation_pv_san, refutation_motifs,
                   arrows)
  };

  int ply;
  std::string number;
  Color color;
  std::string san;
  std::string uci;
  Phase phase;
  Classification classification;
  bool uncertain;
  std::optional<int> centipawn_loss;
  ChancesView eval;
  std::string best_san;
  Spread<RemarksView> remarks;
  IfAny<bool> missed_win;
  Spread<std::optional<Evidence>> evidence;
  /// Added to an error when the review is shown, and never stored.
  IfAny<FoundBy> found_by;

  ROOKERY_FIELDS_WITH_EXTRAS("uci phase centipawnLoss", ply, number, color, san, uci, phase,
                             classification, uncertain, centipawn_loss, eval, best_san, remarks,
                             missed_win, evidence, found_by)
};

struct TurningPoint {
  int ply;
  std::string move;
  std::string before;
  std::string after;

  ROOKERY_FIELDS(ply, move, before, after)
};

struct ReviewView {
  Spread<ReviewSummary> summary;
  std::string start_fen;
  IfAny<ChancesView> start_eval;
  std::vector<TurningPoint> turning_points;
  IfAny<Texts> warnings;
  IfAny<std::string> annotated_pgn;
  std::vector<ReviewedMoveView> moves;

  [[nodiscard]] static ReviewView of(const PgnGame& game, const GameReview& review);
  /// The game that was reviewed.
  [[nodiscard]] Result<Line> line() const;

  ROOKERY_FIELDS_WITH_EXTRAS("startFen startEval turningPoints annotatedPgn", summary, start_fen,
                             start_eval, turning_points, warnings, annotated_pgn, moves)
};

/// The first value of each.
[[nodiscard]] Dictionary<std::string> tags_by_name(const PgnGame& game);

}  // namespace rookery
