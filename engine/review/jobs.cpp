#include "review/jobs.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/json.hpp"
#include "base/text.hpp"
#include "base/waiters.hpp"
#include "review/job_retention.hpp"
#include "review/line_json.hpp"
#include "review/review_json.hpp"

namespace rookery {
namespace {

constexpr std::size_t kResultsKept = 4;

auto no_such_job(const std::string& id) {
  return fail("not_found", fmt::format("There is no job \"{}\".", excerpt(id)));
}

/// Keeps whichever step of a chain is the present one.
struct Chain {
  std::shared_ptr<Pending> step = std::make_shared<Pending>();

  [[nodiscard]] Pending starting_with(Pending first) const {
    *step = std::move(first);
    return Pending([step = step] { *step = {}; });
  }
};

}  // namespace

struct Jobs::Job {
  JobStatus status;
  SurveyPlan plan;
  Analyst& analyst;
  Profile profile;
  Selection selection;
  std::size_t order_bytes;
  PlayerReport report{selection.player.value_or("")};
  Json summaries = Json::array();
  /// The counts of the games that are done.
  SurveyRun::Progress earlier{};
  Waiters<Result<Answer>> waiters{};
  Pending storing;
};

Jobs::Jobs(Clock& clock, const Analysts& analysts, Archive& archive, const OpeningBook& openings,
           Watcher on_change)
    : clock_(clock),
      analysts_(analysts),
      archive_(archive),
      openings_(openings),
      on_change_(std::move(on_change)) {}

Jobs::~Jobs() = default;

Result<std::string> Jobs::submit(const JobOrder& order, Selection selection) {
  std::string stored = order.to_stored();
  std::string id = key_for('r', analysts_[order.analyst].identity().digest + stored);
  if (active_job(id) != nullptr) return id;
  if (const auto queued = enqueue(id, order, std::move(selection)); !queued)
    return fail(queued.error());
  Job& job = queue_.back();
  job.storing = archive_.put(Shelf::JobInputs, id, std::move(stored), [&job](const Result<>& put) {
    if (!put) job.status.problem = "The job will not survive a restart. " + put.error().message;
  });
  save(job.status);
  return id;
}

Result<> Jobs::enqueue(const std::string& id, const JobOrder& order, Selection selection) {
  const AnalysisSettings& settings = analysts_.settings;
  if (queue_.size() >= settings.most_jobs) {
    return fail("capacity", fmt::format("At most {} reviews run at once. Cancel one, or try later.",
                                        settings.most_jobs));
  }
  Analyst& analyst = analysts_[order.analyst];
  std::erase_if(finished_, [&](const Answer& answer) { return answer.status.id == id; });
  queue_.push_back({{.id = id, .games = selection.games.size()},
                    {analyst.identity(), settings.budget_of(order.profile, order.analyst),
                     order.is_reproducible},
                    analyst,
                    order.profile,
                    std::move(selection),
                    order.pgn.size()});
  run_next_game();
  return {};
}

Pending Jobs::find(const std::string& id, bool revives, const Done& done) {
  const auto kept = std::find_if(finished_.begin(), finished_.end(),
                                 [&](const Answer& answer) { return answer.status.id == id; });
  if (kept != finished_.end()) return once_saved(id, [answer = *kept, done] { done(answer); });
  const Chain chain;
  // The job may end meanwhile, so nothing is taken for granted across a step.
  if (active_job(id) != nullptr) {
    return chain.starting_with(once_saved(id, [this, id, revives, done, chain] {
      if (const JobStatus* status = status_of(id)) return done(Answer{*status});
      *chain.step = find(id, revives, done);
    }));
  }
  return chain.starting_with(load(Shelf::Jobs, id, done, [=, this](const Json& stored) {
    const auto status = JobStatus::from_json(stored);
    if (!status) return done(no_such_job(id));
    if (status->state == JobState::Done) {
      *chain.step = load(Shelf::JobResults, id, done, [status, done](Json result) {
        done(Answer{*status, std::make_shared<const Json>(std::move(result["result"]))});
      });
    } else if (status->is_active() || revives) {
      *chain.step = revive(id, [=, this](const Result<Answer>& revived) {
        if (!revived) return done(revived);
        *chain.step = find(id, false, done);
      });
    } else {
      done(Answer{*status});
    }
  }));
}

Pending Jobs::revive(const std::string& id, const Done& done) {
  return load(Shelf::JobInputs, id, done, [this, id, done](const Json& stored) {
    const auto order = JobOrder::from_stored(stored);
    if (!order) return done(no_such_job(id));
    if (active_job(id) == nullptr) {
      const auto queued =
          analysts_.choose(order->analyst)
              .and_then([&](AnalystKind /*kind*/) { return select_games(*order); })
              .and_then([&](Selection games) { return enqueue(id, *order, std::move(games)); });
      if (!queued) return done(fail(queued.error()));
      save(*status_of(id));
    }
    done(Answer{*status_of(id)});
  });
}

Pending Jobs::cancel(const std::string& id, const Done& done) {
  if (Job* job = active_job(id)) {
    Answer answer{job->status};
    answer.status.state = JobState::Cancelled;
    end(*job, JobState::Cancelled);
    return once_saved(id, [answer, done] { done(answer); });
  }
  const Chain chain;
  return chain.starting_with(load(Shelf::Jobs, id, done, [=, this](const Json& stored) {
    auto status = JobStatus::from_json(stored);
    if (!status) return done(no_such_job(id));
    if (status->is_active()) {
      status->state = JobState::Cancelled;
      save(*status);
    }
    *chain.step = once_saved(id, [status, done] { done(Answer{*status}); });
  }));
}

// The archive answers in the order of its calls.
Pending Jobs::once_saved(const std::string& id, const std::function<void()>& done) {
  return archive_.get(Shelf::Jobs, id, [done](const auto& /*texts*/) { done(); });
}

Pending Jobs::await(const std::string& id, Done done) {
  const Chain chain;
  return chain.starting_with(active_job(id)->waiters.add(
      [this, id, done = std::move(done), chain](const Result<Answer>& ended) {
        *chain.step = once_saved(id, [ended, done] { done(ended); });
      }));
}

Pending Jobs::list(std::function<void(Result<std::vector<JobStatus>>)> done) {
  return archive_.get(Shelf::Jobs, "", [this, done = std::move(done)](const auto& texts) {
    if (!texts) return done(fail(texts.error()));
    std::vector<JobStatus> statuses;
    for (const std::string& text : *texts) {
      const auto stored = JobStatus::from_json(read_archived(std::vector{text}));
      const JobStatus* latest = stored ? status_of(stored->id) : nullptr;
      if (stored) statuses.push_back(latest != nullptr ? *latest : *stored);
    }
    done(statuses);
  });
}

// One that finds the queue full is taken up when someone asks after it.
void Jobs::resume_all() {
  resuming_.push_back(list([this](const Result<std::vector<JobStatus>>& statuses) {
    for (const JobStatus& status : statuses.value_or(std::vector<JobStatus>())) {
      if (status.is_active()) resuming_.push_back(revive(status.id, [](const auto& /*job*/) {}));
    }
  }));
}

const JobStatus* Jobs::status_of(const std::string& id) {
  const Job* job = active_job(id);
  return job != nullptr ? &job->status : nullptr;
}

Jobs::Job* Jobs::active_job(const std::string& id) {
  for (Job& job : queue_) {
    if (job.status.id == id) return &job;
  }
  return nullptr;
}

Pending Jobs::load(Shelf shelf, const std::string& id, const Done& done,
                   std::function<void(Json)> use) {
  return archive_.get(shelf, id, [id, done, use = std::move(use)](const auto& texts) {
    if (!texts) return done(fail(texts.error()));
    Json stored = read_archived(texts);
    stored.is_null() ? done(no_such_job(id)) : use(std::move(stored));
  });
}

void Jobs::run_next_game() {
  if (run_ || queue_.empty()) return;
  Job& job = queue_.front();
  job.status.state = JobState::Running;
  run_ = std::make_unique<SurveyRun>(
      Survey(job.selection.games[job.status.games_done].game, job.plan), job.analyst, archive_,
      clock_, job.status.id,
      SurveyRun::Listener{[this, &job] { report_progress(job); },
                          [this, &job](const Result<>& surveyed) { finish_game(job, surveyed); }});
}

void Jobs::report_progress(Job& job) {
  const SurveyRun::Progress& progress = run_->progress();
  JobStatus& status = job.status;
  status.searches = job.earlier.searches + progress.searches;
  status.reused = job.earlier.reused + progress.reused;
  status.progress = (double(status.games_done) + progress.fraction) / double(status.games);
  if (!progress.storage_fault.empty())
    status.problem = "Checkpoints are not being saved. " + progress.storage_fault;
  on_change_(status);
}

void Jobs::finish_game(Job& job, const Result<>& surveyed) {
  report_progress(job);
  JobStatus& status = job.status;
  if (!surveyed) {
    status.problem = surveyed.error().message;
    return end(job, JobState::Failed);
  }
  Selection::Entry& entry = job.selection.games[status.games_done];
  openings_.label(entry.game);
  const GameReview review = review_of(run_->survey());
  job.earlier = {status.searches, status.reused};
  status.progress = double(++status.games_done) / double(status.games);
  Json result = {{"profile", name_of(job.profile)}};
  if (!job.selection.skipped.empty()) result["skipped"] = job.selection.skipped;
  if (!job.selection.player) {
    result.update(review_json(entry.game, review));
    return end(job, JobState::Done, std::make_shared<const Json>(std::move(result)));
  }
  job.report.add(entry.game, review, entry.number);
  job.summaries.push_back({{"game", entry.number}});
  job.summaries.back().update(review_summary_json(entry.game, review));
  if (status.games_done == status.games) {
    result["engine"] = engine_json(review.engine);
    result["report"] = job.selection.player->empty() ? Json() : job.report.to_json();
    result["games"] = std::move(job.summaries);
    return end(job, JobState::Done, std::make_shared<const Json>(std::move(result)));
  }
  run_.reset();
  queue_.splice(queue_.end(), queue_, queue_.begin());
  run_next_game();
}

void Jobs::end(Job& job, JobState state, std::shared_ptr<const Json> result) {
  job.status.state = state;
  const Answer answer{job.status, std::move(result)};
  auto waiters = std::move(job.waiters);
  std::size_t bytes = job.order_bytes;
  if (&job == &queue_.front()) run_.reset();
  queue_.remove_if([&](const Job& other) { return &other == &job; });
  if (answer.result) {
    std::string stored = to_text({{"format", kArchiveFormat}, {"result", *answer.result}});
    bytes = stored.size();
    (void)archive_.put(Shelf::JobResults, answer.status.id, std::move(stored), [](const auto&) {});
    finished_.push_back(answer);
    if (finished_.size() > kResultsKept) finished_.pop_front();
  }
  save(answer.status, bytes);
  if (answer.result) remove(Shelf::JobInputs, answer.status.id);
  remove_oldest();
  run_next_game();
  on_change_(answer.status);
  waiters.tell(answer);
}

void Jobs::save(const JobStatus& status, std::size_t bytes) {
  Json stored = {{"format", kArchiveFormat}, {"savedAt", clock_.now()}, {"bytes", bytes}};
  stored.update(status.to_json());
  (void)archive_.put(Shelf::Jobs, status.id, to_text(stored), [](const auto& /*put*/) {});
}

void Jobs::remove(Shelf shelf, const std::string& id) {
  (void)archive_.put(shelf, id, "", [](const auto& /*put*/) {});
}

void Jobs::remove_oldest() {
  removing_ = archive_.get(Shelf::Jobs, "", [this](const Result<std::vector<std::string>>& texts) {
    if (!texts) return;
    std::vector<EndedJob> ended;
    for (const std::string& text : *texts) {
      const Json stored = read_archived(std::vector{text});
      const auto status = JobStatus::from_json(stored);
      if (!status || status->is_active() || active_job(status->id) != nullptr) continue;
      const auto number = [&](const char* name) {
        const auto found = stored.find(name);
        return found != stored.end() && found->is_number() ? found->get<std::int64_t>() : 0;
      };
      ended.push_back({status->id, status->state, number("savedAt"), std::size_t(number("bytes"))});
    }
    for (const std::string& id : jobs_to_remove(ended)) {
      for (const Shelf shelf : {Shelf::JobInputs, Shelf::JobResults, Shelf::Jobs})
        remove(shelf, id);
    }
  });
}

}  // namespace rookery
