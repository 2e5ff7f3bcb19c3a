#include "toolbox/reviewing.hpp"

#include "base/text.hpp"
#include "study/explorer.hpp"
#include "study/lessons.hpp"
#include "study/repertoire.hpp"
#include "toolbox/laboratory.hpp"
#include "toolbox/searching.hpp"
#include "toolbox/study_room.hpp"
#include "toolbox/studying.hpp"

namespace rookery {
namespace {

constexpr std::size_t kLongestPlayerName = 255;

/// Only the moves that someone would remark on.
void abridge(Json& review) {
  review.erase("annotatedPgn");
  if (review.value("report", Json()).is_object()) review.erase("games");
  if (!review.contains("moves")) return;
  std::erase_if(review["moves"].get_ref<Json::array_t&>(), [](const Json& move) {
    return move["why"].is_null() && !move.contains("onlyMove");
  });
}

void reply_in_detail(Call& call, Json data) {
  const std::string& detail = call.arguments.text("detail");
  if (detail.empty() ? call.caller.detail == Detail::Brief : detail == "brief") abridge(data);
  call.reply(std::move(data));
}

// A stored review is the same for everyone, and a repertoire is one learner's and changes.
void reply_now(const CallPtr& call, const Jobs::Answer& answer) {
  Json data = answer.status.to_json();
  if (answer.status.is_active())
    data["message"] = "Not done yet. Call analysis_job with this job_id.";
  if (answer.result) data.update(*answer.result);
  const auto game = data.contains("moves") ? game_in(data) : Result<Line>();
  if (!game || game->moves().empty()) return reply_in_detail(*call, std::move(data));
  const OpeningBook& book = call->services.study.library.openings();
  if (const auto* opening = book.along(game->start(), game->moves()))
    data["opening"] = opening_json(opening);
  try_study(
      call, [line = *game](Sitting& sitting) { return departures_json(sitting, line); },
      [call, data = std::move(data)](const Result<Json>& departures) mutable {
        if (departures && !departures->empty()) data["repertoire"] = *departures;
        reply_in_detail(*call, std::move(data));
      });
}

void wait_for_job(const CallPtr& call, const std::string& id) {
  Jobs& jobs = call->services.lab.jobs;
  call->hold(jobs.await(id, Call::then(call, [call](const Jobs::Answer& ended) {
                          if (ended.status.state != JobState::Failed) return reply_now(call, ended);
                          call->refuse(fail("engine_failed",
                                            ended.status.problem + " The job " + ended.status.id +
                                                " keeps its progress, and can be resumed."));
                        })));
  after_longest_wait(call, [call, &jobs, id] {
    call->hold(jobs.find(
        id, false, Call::then(call, [call](const Jobs::Answer& now) { reply_now(call, now); })));
  });
}

}  // namespace

std::vector<Parameter> with_review_parameters(std::vector<Parameter> own) {
  own.insert(own.end(),
             {profile_parameter("Default quick"),
              parameter::text("player", kLongestPlayerName,
                              "Whose games to report on; default the one with most"),
              review_detail_parameter(), timeout_parameter(), repertoire_owner_parameter()});
  return with_analyst_parameters(std::move(own));
}

Parameter review_detail_parameter() {
  return parameter::choice("detail", {"brief", "full"}, "brief: only the notable moves");
}

Parameter repertoire_owner_parameter() {
  Parameter learner = learner_parameter();
  learner.description = "Whose repertoire to compare the game with";
  return learner;
}

Parameter timeout_parameter() {
  return parameter::number("timeout_seconds", 0, 300, "How long to wait for the result").clamped();
}

void review_pgn(const CallPtr& call, std::string pgn) {
  const Arguments& arguments = call->arguments;
  const auto analyst = analyst_argument(*call);
  if (!analyst) return call->refuse(analyst.error());
  const auto order = std::make_shared<JobOrder>(
      JobOrder{std::move(pgn), arguments.choice<Profile>("profile").value_or(Profile::Quick),
               *analyst, wants_reproducible(*call), std::string(trim(arguments.text("player"))),
               arguments.integer("game").value_or(0)});
  const auto selection = std::make_shared<Result<Selection>>();
  call->offload(
      [order, selection] {
        *selection = select_games(*order);
        if (*selection) *order = narrowed(std::move(*order), **selection);
      },
      [call, order, selection] {
        const auto id = std::move(*selection).and_then([&](Selection games) {
          return call->services.lab.jobs.submit(*order, std::move(games));
        });
        id ? wait_for_job(call, *id) : call->refuse(id.error());
      });
}

void reply_with_job(const CallPtr& call, const Jobs::Answer& answer) {
  answer.status.is_active() ? wait_for_job(call, answer.status.id) : reply_now(call, answer);
}

}  // namespace rookery
