// The tools that tell and change who is learning, and how.

#include "study/learners/ownership.hpp"
#include "study/learners/progress.hpp"
#include "study/learners/renaming.hpp"
#include "study/repertoire/editing.hpp"
#include "study/tools/parts.hpp"

namespace rookery {
namespace {

constexpr Rule kOffsetArgument = rule::kUtcOffset.about("East of UTC; decides when a day begins");

Task<LearnerProgress> get_progress(Study& study, Call& call, const ForLearner<Nothing>& given) {
  LearnerContext context = co_await study.open(call, given.learner);
  const std::string id = co_await context.get(context.key(KeySpace::LatestExercise));
  const auto latest = record_in<Exercise>(co_await context.get(key_of(KeySpace::Exercises, {id})));
  const std::string unsolved = latest && !latest->is_done ? latest->assignment.id : "";
  co_return co_await progress_of(context, unsolved);
}

struct OutsideAttempt {
  std::string theme;
  bool solved = false;

  void list(Fields& fields) {
    fields("concept", theme, rule::text(60, "A theme, such as fork").required());
    fields("solved", solved, rule::about("Without help").required());
  }
};

struct LearnerUpdate {
  std::optional<int> rating;
  std::optional<RatingBand> band;
  std::optional<TeachingStyle> style;
  std::optional<Verbosity> detail;
  std::optional<std::string> voice;
  std::optional<double> speech_rate;
  std::optional<int> utc_offset_minutes;
  std::optional<OutsideAttempt> outside;
  std::string source_to_forget;
  std::string new_name;
  bool removes = false;

  void apply_to(Learner& learner) const {
    LearnerProfile& profile = learner.profile;
    // A band takes the place of a number that is not in it.
    if (band && band != profile.band) profile.playing_rating = learner.restart = 0;
    profile = {band.value_or(profile.band),
               style.value_or(profile.style),
               detail.value_or(profile.detail),
               voice ? on_one_line(*voice) : profile.voice,
               speech_rate.value_or(profile.speech_rate),
               utc_offset_minutes.value_or(profile.utc_offset_minutes),
               profile.playing_rating};
    if (rating) learner.set_playing_rating(*rating);
  }

  void list(Fields& fields) {
    fields("rating", rating, rule::kPlayingRating);
    fields("rating_band", band);
    fields("style", style);
    fields("detail", detail);
    fields("voice", voice, rule::text(120, "A browser's or espeak-ng's name for one").even_empty());
    fields("speech_rate", speech_rate, rule::kSpeechRate);
    fields("utc_offset_minutes", utc_offset_minutes, kOffsetArgument);
    fields("attempt", outside);
    fields("forget_repertoire", source_to_forget, rule::text(255, "Its source"));
    fields("rename", new_name, rule::kName.about("A new name for the learner"));
    fields("remove", removes, rule::about("Delete the learner, with their history and repertoire"));
  }
};

struct UpdatedLearner : LearnerView {
  IfAny<bool> removed;

  ROOKERY_FIELDS(learner, profile, removed)
};

/// `to` is empty for a learner who has been removed.
void tell_of_new_name(const Call& call, const std::string& from, const std::string& to) {
  std::string& chosen = call.tab->state<LearnerTab>().learner;
  if (equals_ignoring_case(chosen, from)) chosen = to;
  call.tab->publish(kStudyEvent, {to.empty() ? std::string(kDefaultLearner) : to, from});
}

Task<UpdatedLearner> update_learner(Study& study, Call& call,
                                    const ForLearner<LearnerUpdate>& given) {
  const std::string new_name = on_one_line(given.new_name);
  if (given.removes && !new_name.empty()) co_return bad_request("Give rename or remove, not both.");
  UpdatedLearner view;
  if (given.removes) {
    co_await study.change_learner(call, given.learner, [&](LearnerContext& context) {
      view = {{context.learner.name, context.learner.profile}, true};
      return remove_learner(context);
    });
    tell_of_new_name(call, view.learner, "");
    co_return view;
  }
  std::string name = given.learner;
  if (!new_name.empty()) {
    co_await study.change_learner(call, given.learner, [&](LearnerContext& context) {
      name = context.learner.name;
      return rename_learner(context, new_name);
    });
    tell_of_new_name(call, std::exchange(name, new_name), new_name);
  }
  co_await study.change_learner(call, name, [&](LearnerContext& context) -> Task<> {
    given.apply_to(context.learner);
    if (!given.source_to_forget.empty())
      co_await forget_repertoire(context, on_one_line(given.source_to_forget));
    if (given.outside) {
      const Assignment elsewhere{.id = "elsewhere", .concepts = given.outside->theme};
      co_await record_attempt(context, elsewhere,
                              given.outside->solved ? Grade::Good : Grade::Again);
    }
    context.save_learner();
    view = {{context.learner.name, context.learner.profile}};
  });
  call.tab->publish(kStudyEvent, {view.learner});
  co_return view;
}

struct LearnerChoice : LearnerTab {
  void list(Fields& fields) {
    fields("learner", learner, rule::kLearner);
    fields("utc_offset_minutes", utc_offset_minutes, kOffsetArgument);
  }
};

Task<LearnerName> choose_learner(Study& /*study*/, Call& call, const LearnerChoice& given) {
  auto& chosen = call.tab->state<LearnerTab>();
  chosen.learner = co_await learner_meant(call, given.learner);
  if (given.utc_offset_minutes) chosen.utc_offset_minutes = given.utc_offset_minutes;
  co_return {chosen.learner};
}

}  // namespace

void add_learner_tools(Catalogue& catalogue) {
  catalogue.add_tool({"get_progress", "study",
                      "The learner's profile and puzzle rating, what is due and when, results by "
                      "concept (weakest first) and by day, and the topics, endings, themes and "
                      "imported sets on offer.",
                      get_progress, Tool::Reads});
  catalogue.add_tool({"update_learner", "study",
                      "Create, rename or remove a learner, or change their rating or how they are "
                      "taught. Also records an attempt "
                      "made elsewhere, or removes one source's repertoire.",
                      update_learner, Tool::Destroys});
  catalogue.add_control({"study.chooseLearner", choose_learner});
}

}  // namespace rookery
