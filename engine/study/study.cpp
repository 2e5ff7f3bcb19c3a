#include "study/study.hpp"

#include <fmt/format.h>

#include "study/exercises/exercise_views.hpp"
#include "study/learners/ownership.hpp"
#include "study/repertoire/repertoire.hpp"
#include "study/tools/parts.hpp"

namespace rookery {

Study::Study(Library& library_service, Ports lent) : library(library_service), ports(lent) {
  TypeMap& services = analyzer.play.host().services;
  services.lend(*this);
  services.lend<Repertoires>(*this);
}

Task<const StarterMaterial*> Study::starter() {
  const Host& host = analyzer.play.host();
  std::string_view puzzles;
  std::string_view primer;
  std::vector<Task<>> fetches;
  fetches.push_back(assign_to(starter_.openings, analyzer.play.openings()));
  fetches.push_back(assign_to(puzzles, host.read_asset("puzzles")));
  fetches.push_back(assign_to(primer, host.read_asset("primer")));
  co_await all_of(std::move(fetches));
  starter_.read_puzzles(puzzles);
  starter_.read_primer(primer);
  co_return &starter_;
}

Task<LearnerContext> Study::open(const Call& call, std::string learner) {
  LearnerContext context{call, *co_await starter()};
  co_await load_learner(context, std::move(learner));
  co_return context;
}

Task<> Study::change_learner(const Call& call, std::string learner,
                             std::function<Task<>(LearnerContext&)> change) {
  co_await retry_if_stale([&]() -> Task<> {
    LearnerContext context = co_await open(call, learner);
    co_await change(context);
    co_await context.commit();
  });
}

Task<Opponents> Study::opponents_of(const Learner& learner) {
  co_return {co_await analyzer.play.predictor().net(), learner.profile.strength()};
}

Task<Exercise> Study::find_exercise(const Call& call, ExerciseChoice choice) {
  LearnerContext context{call, starter_};
  co_return co_await load_exercise(context, choice);
}

Task<Exercise> Study::change_exercise(const Call& call, ExerciseChoice choice,
                                      ExerciseChange change) {
  co_return co_await retry_if_stale([&]() -> Task<Exercise> {
    LearnerContext context{call, starter_};
    Exercise exercise = co_await load_exercise(context, choice);
    co_await context.load_learner(exercise.learner);
    const std::string before = record_text(exercise);
    co_await change(context, exercise);
    exercise.save(context);
    co_await context.commit();
    if (record_text(exercise) != before) show_exercise(*call.tab, exercise);
    co_return exercise;
  });
}

Task<std::vector<Departure>> Study::departures(Call& call, std::string learner, Line game) {
  LearnerContext context{call, starter_};
  co_await load_learner(context, std::move(learner));
  co_return co_await departures_of(context, game);
}

Task<ByColor<Repertoires::Prepared>> Study::prepared(Call& call, std::string learner) {
  LearnerContext context{call, starter_};
  co_await load_learner(context, std::move(learner));
  co_return co_await prepared_positions(context);
}

Task<> Study::load_learner(LearnerContext& context, std::string given) {
  const std::string name = co_await learner_meant(context.call, std::move(given));
  co_await authorize_learners(context, context.call, {name});
  co_await context.load_learner(name);
}

Task<Exercise> Study::load_exercise(LearnerContext& context, const ExerciseChoice& choice) {
  std::string id = choice.exercise_id;
  if (id.empty()) {
    co_await load_learner(context, choice.learner);
    id = co_await context.get(context.key(KeySpace::LatestExercise));
    if (id.empty()) co_return fail("not_found", "No exercise has been started.");
  }
  const std::string text = co_await context.get(key_of(KeySpace::Exercises, {id}));
  if (auto exercise = record_in<Exercise>(text)) co_return std::move(*exercise);
  co_return fail("not_found", fmt::format("There is no exercise \"{}\".", excerpt(id)));
}

void add_study(Catalogue& catalogue) {
  for (const auto add :
       {add_opening_tools, add_repertoire_tools, add_import_tools, add_training_tool,
        add_exercise_tools, add_lesson_tool, add_tutor_tools, add_learner_tools})
    add(catalogue);
  catalogue.add_event(kExerciseEvent);
  catalogue.add_event(kStudyEvent);
}

}  // namespace rookery
