// The tools that tell and change who is learning, and how.

#include "study/exercise.hpp"
#include "study/progress.hpp"
#include "study/repertoire.hpp"
#include "toolbox/desk.hpp"
#include "toolbox/studying.hpp"

namespace rookery {
namespace {

Result<Json> apply_changes(const Arguments& arguments, Sitting& sitting) {
  LearnerProfile& profile = sitting.learner.profile;
  profile.band = arguments.choice<RatingBand>("rating_band").value_or(profile.band);
  profile.style = arguments.choice<TeachingStyle>("style").value_or(profile.style);
  profile.detail = arguments.choice<Verbosity>("detail").value_or(profile.detail);
  if (arguments.mentions("voice")) profile.voice = on_one_line(arguments.text("voice"));
  profile.speech_rate = arguments.number("speech_rate").value_or(profile.speech_rate);
  profile.utc_offset_minutes =
      arguments.integer("utc_offset_minutes").value_or(profile.utc_offset_minutes);
  if (arguments.has("forget_repertoire")) {
    const auto forgot =
        forget_repertoire(sitting, on_one_line(arguments.text("forget_repertoire")));
    if (!forgot) return fail(forgot.error());
  }
  if (const Arguments* attempt = arguments.object("attempt")) {
    Task task;
    task.id = "elsewhere";
    task.concepts = attempt->text("concept");
    record_attempt(sitting, task, attempt->flag("solved") == true ? Grade::Good : Grade::Again);
  }
  sitting.save_learner();
  return learner_json(sitting.learner);
}

void update_learner(const CallPtr& call) {
  study(
      call, [call](Sitting& sitting) { return apply_changes(call->arguments, sitting); },
      [call](Json learner) {
        publish_change(*call);
        call->reply(std::move(learner));
      });
}

void seat_learner(const CallPtr& call) {
  Desk& desk = call->services.desk;
  desk.learner = learner_name(*call);
  if (const auto offset = call->arguments.integer("utc_offset_minutes"))
    desk.utc_offset_minutes = offset;
  call->reply({{"learner", desk.learner}});
}

}  // namespace

void add_learner_tools(std::vector<Tool>& tools) {
  using namespace parameter;
  const Parameter offset = integer("utc_offset_minutes", -kWidestUtcOffset, kWidestUtcOffset,
                                   "East of UTC; decides when a day begins");
  add_study_tool(
      tools, {
                 .name = "get_progress",
                 .description =
                     "The learner's profile and puzzle rating, what is due and when, results by "
                     "concept (weakest first) and by day, and the topics and themes on offer.",
                 .run = [](const CallPtr& call) { study(call, progress_json); },
                 .is_read_only = true,
             });
  add_study_tool(
      tools,
      {
          .name = "update_learner",
          .description = "Create a learner or change how they are taught. Also records an attempt "
                         "made elsewhere, or removes one source's repertoire.",
          .parameters = {choice<RatingBand>("rating_band", ""), choice<TeachingStyle>("style", ""),
                         choice<Verbosity>("detail", ""),
                         text("voice", 120, "A browser's or espeak-ng's name for one"),
                         number("speech_rate", 0.5, 2, ""), offset,
                         object("attempt", {text("concept", 60, "A theme, such as fork").required(),
                                            flag("solved", "Without help").required()}),
                         text("forget_repertoire", 255, "Its source")},
          .run = update_learner,
          .is_destructive = true,
      });
  tools.push_back({.name = "desk_study",
                   .sets = {ToolSet::Desk},
                   .parameters = {learner_parameter(), offset},
                   .run = seat_learner});
}

}  // namespace rookery
