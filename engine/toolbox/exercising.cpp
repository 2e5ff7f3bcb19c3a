#include "toolbox/exercising.hpp"

#include "study/exercise_json.hpp"
#include "toolbox/desk.hpp"
#include "toolbox/game_arguments.hpp"
#include "toolbox/studying.hpp"

namespace rookery {

Parameter exercise_parameter() {
  return id_parameter("exercise_id", "Default: the learner's latest");
}

Json exercise_snapshot_of(const Exercise& exercise) {
  Json json = exercise_json(exercise);
  json["board"] = study_board_json(exercise.line());
  json["lastAnswer"] = answer_json(exercise);
  return json;
}

void change_exercise(const CallPtr& call,
                     const std::function<Result<>(Sitting&, Exercise&)>& change,
                     const std::function<void(const Exercise&)>& done) {
  const auto changed = std::make_shared<Exercise>();
  const auto edit = [call, change, changed](Sitting& sitting) -> Result<Json> {
    auto exercise = Exercise::load(sitting, call->arguments.text("exercise_id"));
    if (!exercise) return fail(exercise.error());
    const std::string before = record_text(*exercise);
    if (const auto made = change(sitting, *exercise); !made) return fail(made.error());
    exercise->save(sitting);
    *changed = std::move(*exercise);
    return Json(record_text(*changed) != before);
  };
  study(call, edit, [call, changed, done](const Json& differs) {
    if (differs == true) show_exercise(*call, *changed);
    done(*changed);
  });
}

void show_exercise(const Call& call, const Exercise& exercise) {
  const Desk& desk = call.services.desk;
  desk.publish("exercise", exercise_snapshot_of(exercise));
  desk.publish("study", {{"learner", exercise.learner}});
}

Json told_exercise(const Call& call, const Exercise& exercise) {
  Json json = exercise_json(exercise);
  if (!call.caller.site.empty()) json["url"] = call.caller.site + "/#/learn/" + exercise.id;
  return json;
}

}  // namespace rookery
