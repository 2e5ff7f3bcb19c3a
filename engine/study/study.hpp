#pragma once

#include <functional>
#include <string>

#include "async/signal.hpp"
#include "library/library.hpp"
#include "study/exercises/exercise.hpp"
#include "study/repertoire/graph.hpp"

namespace rookery {

/// The port that turns words into sound.
class Voice {
 public:
  virtual ~Voice() = default;
  /// Answers with a WAV file in base64, and never before it has returned.
  virtual Pending speak(const std::string& words, const LearnerProfile& profile,
                        std::function<void(Result<std::string>)> done) = 0;
};

/// The study feature's service: it opens learners and their exercises for those who may use them.
class Study : public Repertoires {
 public:
  struct Ports {
    /// Without one, the page speaks.
    Voice* voice = nullptr;
    int most_puzzles = 1'000'000'000;
  };

  /// An exercise by its id, which anyone who has it may use, or else the learner's latest.
  struct ExerciseChoice {
    std::string exercise_id;
    std::string learner;
  };
  using ExerciseChange = std::function<Task<>(LearnerContext&, Exercise&)>;

  Study(Library& library_service, Ports lent);

  /// What cannot be fetched is empty this time.
  Task<const StarterMaterial*> starter();

  /// Begins a transaction on the learner, if the caller may use them. `learner` is empty for the
  /// caller's usual one.
  Task<LearnerContext> open(const Call& call, std::string learner);
  /// Opens the learner, runs `change` and commits; all again if another call gets in between.
  Task<> change_learner(const Call& call, std::string learner,
                        std::function<Task<>(LearnerContext&)> change);

  Task<Opponents> opponents_of(const Learner& learner);

  Task<Exercise> find_exercise(const Call& call, ExerciseChoice choice);
  /// As `change_learner`, for an exercise. If it has changed, it is shown in the caller's tab.
  Task<Exercise> change_exercise(const Call& call, ExerciseChoice choice, ExerciseChange change);

  Task<std::vector<Departure>> departures(Call& call, std::string learner, Line game) override;
  Task<ByColor<Prepared>> prepared(Call& call, std::string learner) override;

  Library& library;
  Analyzer& analyzer = library.analyzer;
  const Ports ports;
  /// Gives the id of each exercise that a person has answered on its board.
  Signal<std::string> answered;

 private:
  // These two do not fetch the starter material.
  Task<> load_learner(LearnerContext& context, std::string given);
  Task<Exercise> load_exercise(LearnerContext& context, const ExerciseChoice& choice);

  StarterMaterial starter_;
};

void add_study(Catalogue& catalogue);

}  // namespace rookery
