#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analysis/analyses.hpp"
#include "analysis/jobs/job.hpp"
#include "insight/opening_book.hpp"
#include "play/game/board_view.hpp"

/// What the analysis feature answers, to tools and to other features.
namespace rookery {

inline constexpr std::string_view kPerspective = "Positive scores favour White.";

struct PositionAnalysis {
  std::string fen;
  ColorLetter turn;
  std::string_view turn_name;
  int depth_reached;
  Milliseconds time_ms;
  std::uint64_t nodes;
  std::string_view purpose;
  int skill_level;
  std::string_view perspective_note;
  ScoreView evaluation;
  std::vector<RankedLine> lines;
  MoveView best_move;
  EngineIdentity engine;
  std::optional<std::string> analysis_id;
  bool cached;
  bool reproducible;
  /// Where it was fetched by its id.
  IfAny<JobState> state;

  [[nodiscard]] static PositionAnalysis of(const Analysis& analysis);

  ROOKERY_FIELDS_WITH_EXTRAS("timeMs nodes reproducible", fen, turn, turn_name, depth_reached,
                             time_ms, nodes, purpose, skill_level, perspective_note, evaluation,
                             lines, best_move, engine, analysis_id, cached, reproducible, state)
};

struct UnfinishedAnalysis {
  std::string analysis_id;
  JobState state = JobState::Running;
  IfAny<std::string_view> message = "Still searching. Call analyze_position with this analysis_id.";

  ROOKERY_FIELDS(analysis_id, state, message)
};

struct MoveVerdict {
  /// What one budget found.
  struct Look {
    int depth;
    std::uint64_t nodes;
    std::string best_san;
    Classification classification;

    ROOKERY_FIELDS(depth, nodes, best_san, classification)
  };

  MoveView move;
  ScoreView eval_after;
  std::optional<int> centipawn_loss;
  Classification classification;
  std::string classification_note;
  bool uncertain;
  /// A glance, and the closer looks that the move needed.
  std::vector<Look> budgets;
  Spread<RemarksView> remarks;
  bool was_engine_choice;
  Texts refutation_pv_san;
  Texts refutation_motifs;

  ROOKERY_FIELDS_WITH_EXTRAS("budgets", move, eval_after, centipawn_loss, classification,
                             classification_note, uncertain, budgets, remarks, was_engine_choice,
                             refutation_pv_san, refutation_motifs)
};

struct MoveEvaluation {
  struct Best {
    Spread<MoveView> move;
    Spread<ShownLine> line;

    ROOKERY_FIELDS(move, line)
  };

  ColorLetter played_by;
  std::string_view played_by_name;
  bool reviewed_last_move;
  int depth;
  std::string_view perspective_note;
  ScoreView eval_before;
  Best engine_best;
  EngineIdentity engine;
  /// Only a caller who named one move, and no candidates, gets its verdict here.
  Spread<std::optional<MoveVerdict>> single;
  /// The best first.
  IfAny<std::vector<MoveVerdict>> candidates;

  ROOKERY_FIELDS(played_by, played_by_name, reviewed_last_move, depth, perspective_note,
                 eval_before, engine_best, engine, single, candidates)
};

struct OpeningName {
  std::optional<std::string> eco;
  std::optional<std::string> name;

  /// `opening` may be null.
  [[nodiscard]] static OpeningName of(const OpeningBook::Entry* opening);

  ROOKERY_FIELDS(eco, name)
};

/// Where a game left a learner's repertoire.
struct Departure {
  Color side;
  std::size_t ply;
  std::string number;
  std::string san;
  /// "learner" or "opponent".
  std::string_view by;
  Texts expected;

  ROOKERY_FIELDS(side, ply, number, san, by, expected)
};

struct JobView {
  Spread<JobStatus> status;
  IfAny<std::string_view> message;
  Spread<std::optional<JobResult>> result;
  IfAny<OpeningName> opening;
  IfAny<std::vector<Departure>> repertoire;
  /// In a concise review, the plies of further errors, the worst first.
  IfAny<std::vector<int>> more_errors;

  ROOKERY_FIELDS(status, message, result, opening, repertoire, more_errors)
};

}  // namespace rookery
