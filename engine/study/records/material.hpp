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

  void list(Fields& fields);
};

/// The last of the moves is the one meant; one before it shows how the position arose.
struct BookMove : Sourced {
  static constexpr std::string_view kType = "move";

  std::string comment;
  /// Whose repertoire it is in, and as which side; empty in a study.
  std::string learner;
  Color side = White;

  ROOKERY_FIELDS(fen, moves, source, comment, learner, side)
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

/// Something to solve. Puzzles, drills, lessons and positions all become this.
struct Assignment : Sourced {
  static constexpr std::string_view kType = "lesson";

  /// What `start_exercise` takes as `id`, and the `item` of its card.
  std::string id;
  ExerciseKind kind = ExerciseKind::Position;
  /// From the position that `moves` reach.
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

  /// Whether only the listed moves count, however good another may be.
  [[nodiscard]] bool is_exact() const { return kind == ExerciseKind::Drill || !topic.empty(); }
  /// The line up to the position that is set. Refuses an assignment that cannot be played through.
  [[nodiscard]] Result<Line> setting() const;
  void list(Fields& fields);
};

/// The id of a puzzle's assignment.
[[nodiscard]] std::string puzzle_item(std::string_view puzzle_id);
[[nodiscard]] Assignment assignment_of(const Puzzle& puzzle);

}  // namespace rookery
