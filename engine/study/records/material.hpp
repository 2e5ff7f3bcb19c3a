#pragma once

#include "rules/line.hpp"
#include "study/records/learner.hpp"

/// What is studied, as stored and exported. Lists of moves and themes are separated by spaces.
namespace rookery {

enum class MaterialKind : std::uint8_t {
  Study,
  Repertoire,
  Openings,
  Puzzles,
  Plans,
  Statistics,
  Backup,
};
constexpr std::array<std::string_view, 7> names_of(MaterialKind /*tag*/) {
  return {"study", "repertoire", "openings", "puzzles", "plans", "statistics", "backup"};
}

/// What all material has: a place on the board, and where it came from.
struct Sourced {
  /// Empty for the standard start.
  std::string fen;
  std::string moves;
  std::string source;

  ROOKERY_FIELDS(fen, moves, source)
};

/// The solver has the last move. So with an even number of moves, the first is the opponent's.
struct Puzzle : Sourced {
  static constexpr std::string_view kType = "puzzle";

  std::string id;
  int rating = 1500;
  std::string themes;
  std::string url;
  /// Only one from a PGN has these. It may have no moves, and then the engine finds them.
  std::string title;
  std::string prompt;
  std::string explanation;
  /// Its place in the file, from 1.
  int number = 0;
  /// Then it is found under the usual rating, and changes no learner's.
  bool is_unrated = false;

  void list(Fields& fields);
};

inline constexpr std::size_t kLongestChapterName = 100;

/// The last of the moves is the one meant; one before it shows how the position arose.
struct BookMove : Sourced {
  static constexpr std::string_view kType = "move";

  std::string comment;
  /// Whose repertoire it is in, and as which side; empty in a study.
  std::string learner;
  Color side = White;
  /// In a repertoire: the chapters that have it, and its place in its file, main lines first.
  Texts chapters;
  int order = 0;

  void list(Fields& fields);
};

struct NamedOpening : Sourced {
  static constexpr std::string_view kType = "opening";

  std::string eco;
  std::string name;

  ROOKERY_FIELDS(eco, name, fen, moves, source)
};

struct Plan : Sourced {
  static constexpr std::string_view kType = "plan";

  std::string name;
  Texts plans;
  Texts pawn_breaks;
  Texts piece_placements;
  Texts common_mistakes;
  std::string version;
  std::string date;

  ROOKERY_FIELDS(name, fen, moves, source, plans, pawn_breaks, piece_placements, common_mistakes,
                 version, date)
};

/// How the games from a position ended.
struct Statistics : Sourced {
  static constexpr std::string_view kType = "statistics";

  std::int64_t white = 0;
  std::int64_t draws = 0;
  std::int64_t black = 0;
  std::string population;
  std::string date;

  void list(Fields& fields);
};

/// How much one source has brought.
struct Coverage {
  std::string source;
  MaterialKind kind = MaterialKind::Study;
  std::string learner;
  int records = 0;
  int positions = 0;

  /// The key of these counts, or the prefix of the positions that they count.
  [[nodiscard]] std::string key(KeySpace space = KeySpace::Coverage) const;

  ROOKERY_FIELDS(source, kind, learner, records, positions)
};

inline constexpr std::string_view kUsualPrompt = "Find the best move.";

enum class Goal : std::uint8_t { Win, Hold };
constexpr std::array<std::string_view, 2> names_of(Goal /*tag*/) {
  return {"win", "hold"};
}

/// Something to solve. Every kind of exercise becomes this.
struct Assignment : Sourced {
  static constexpr std::string_view kType = "lesson";

  /// What `start_exercise` takes as `id`, and the `item` of its card.
  std::string id;
  ExerciseKind kind = ExerciseKind::Position;
  /// From the position that `moves` reach. In a drill or an ending it is only the line that is
  /// expected, and changes with the moves that are played.
  std::string solution;
  /// How many plies of the solution are played; the rest only show where it leads.
  int asked = 1;
  /// First moves that are just as right.
  std::string others;
  std::string title;
  std::string prompt;
  /// The first hint, where the concepts do not give a better one.
  std::string idea;
  std::string explanation;
  std::string concepts;
  int rating = 0;
  /// Of a guided lesson.
  std::string topic;
  int step = 0;
  int steps = 0;
  /// Whose game or position it is, and the job that reviewed the game.
  std::string learner;
  std::string review;
  /// Of an ending.
  std::optional<Goal> goal;
  /// The one that a drill keeps to.
  std::string chapter;

  /// Whether only the listed moves count, however good another may be.
  [[nodiscard]] bool is_exact() const { return kind == ExerciseKind::Drill || !topic.empty(); }
  [[nodiscard]] bool is_rated() const { return kind == ExerciseKind::Puzzle && rating > 0; }
  /// Whether it is stored with the learner, as nobody else has it.
  [[nodiscard]] bool is_personal() const {
    return kind > ExerciseKind::Drill && id.starts_with(std::string(name_of(kind)) + ':');
  }
  /// The line up to the position that is set. Refuses an assignment that cannot be played through.
  [[nodiscard]] Result<Line> setting() const;
  void list(Fields& fields);
};

/// The id of a puzzle's assignment.
[[nodiscard]] std::string puzzle_item(std::string_view puzzle_id);
/// The reverse. A puzzle's own id is given back.
[[nodiscard]] std::string_view puzzle_id_in(std::string_view item);
[[nodiscard]] Assignment assignment_of(const Puzzle& puzzle);

}  // namespace rookery
