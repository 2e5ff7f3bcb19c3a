#pragma once

#include "analysis/tools/parts.hpp"
#include "study/exercises/exercise_views.hpp"
#include "study/study.hpp"

/// The parts of `add_study`, each beside its handlers, and the arguments that those share.
namespace rookery {

void add_opening_tools(Catalogue& catalogue);
void add_repertoire_tools(Catalogue& catalogue);
void add_import_tools(Catalogue& catalogue);
void add_training_tool(Catalogue& catalogue);
void add_exercise_tools(Catalogue& catalogue);
void add_lesson_tool(Catalogue& catalogue);
void add_tutor_tools(Catalogue& catalogue);
void add_learner_tools(Catalogue& catalogue);

namespace rule {

inline constexpr Rule kLearner = kName.about("Whose history; a new name starts one");
inline constexpr Rule kChapter = text(255, "A repertoire's chapter or source");
inline constexpr Rule kPlayingRating = between(100, 3000, "The learner's; puzzles start from it");
inline constexpr Rule kExerciseId = kId.about("Default: the learner's latest");

}  // namespace rule

/// A tool's own arguments, and then `learner`.
template <class Arguments>
struct ForLearner : Arguments {
  std::string learner;

  void list(Fields& fields) {
    Arguments::list(fields);
    fields("learner", learner, rule::kLearner);
  }
};

/// `moves` start from `fen` or the standard start. With neither, it is `place`, or else
/// `line_in_view`.
struct StudyLineArguments {
  std::string fen;
  /// An empty list stands for the standard start.
  std::optional<Texts> moves;
  std::optional<Variant> variant;
  GamePlace place;

  [[nodiscard]] bool is_given() const { return !fen.empty() || moves || place.is_given(); }
  Task<Line> line(Call& call) const;
  /// All but `variant`.
  void list(Fields& fields);
};

}  // namespace rookery
