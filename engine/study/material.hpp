#pragma once

#include "rules/line.hpp"
#include "study/learner.hpp"

/// What is studied, as stored and exported. Moves and themes stand between spaces.
namespace rookery {

enum class Material : std::uint8_t {
  Study,
  Repertoire,
  Openings,
  Puzzles,
  Plans,
  Statistics,
  Backup,
};
constexpr std::array<std::string_view, 7> names_of(Material /*tag*/) {
  return {"study", "repertoire", "openings", "puzzles", "plans", "statistics", "backup"};
}

/// What all material has: a place on the board, and where it came from.
struct Sourced {
  /// Empty for the standard start.
  std::string fen;
  std::string moves;
  std::string source;

  void list(Fields& fields);
};

/// The solver has the last move. So with an even number of moves, the first is the opponent's.
struct Puzzle : Sourced {
  std::string id;
  int rating = 1500;
  std::string themes;
  std::string url;

  void list(Fields& fields);
};

/// The last of the moves is the one meant; one before it shows how the position arose.
struct BookMove : Sourced {
  std::string comment;
  /// Whose repertoire it is in, and as which side; empty in a study.
  std::string learner;
  Color side = White;

  void list(Fields& fields);
};

struct NamedOpening : Sourced {
  std::string eco;
  std::string name;

  void list(Fields& fields);
};

struct Plan : Sourced {
  std::string name;
  std::vector<std::string> plans;
  std::vector<std::string> pawn_breaks;
  std::vector<std::string> piece_placements;
  std::vector<std::string> common_mistakes;
  std::string version;
  std::string date;

  void list(Fields& fields);
};

/// How the games from a position ended.
struct Statistics : Sourced {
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
  Material kind = Material::Study;
  std::string learner;
  int records = 0;
  int positions = 0;

  void list(Fields& fields);
};

/// Something to solve. Puzzles, drills, lessons and positions all become this.
struct Task : Sourced {
  /// Starts it again, and names its card.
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
  /// The line up to the position that is set. Refuses a task that cannot be played through.
  [[nodiscard]] Result<Line> setting() const;
  void list(Fields& fields);
};

/// The id of a puzzle's task.
[[nodiscard]] std::string puzzle_item(std::string_view puzzle_id);
[[nodiscard]] Task task_of(const Puzzle& puzzle);

}  // namespace rookery
