#include "analysis/jobs/jobs.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "analysis/jobs/game_judge.hpp"
#include "analysis/jobs/job_retention.hpp"
#include "base/text.hpp"

namespace rookery {
namespace {

constexpr std::size_t kEndedJobsKept = 4;

struct StoredResult {
  JobResult result;

  ROOKERY_FIELDS(result)
};

auto no_such_job(const std::string& id) {
  return fail("not_found", fmt::format("There is no job \"{}\".", excerpt(id)));
}

}  // namespace

struct Jobs::Job {
  StoredJob record;
  JobStatus& status = record.status;
  std::shared_ptr<const JobResult> result;

  // Only while it is active.
  JobOrder order;
  Selection selection;
  PlayerReport report{selection.player.value_or(""), selection.skipped};
  std::vector<JobResult::Game> summaries;
};

Jobs::Jobs(Play& play, const Analysts& analysts, Archive& archive)
    : play_(play), analysts_(analysts), archive_(archive) {
  tasks_.spawn(work());
}

Jobs::~Jobs() = default;

Task<std::string> Jobs::submit(const Principal& who, JobOrder order, Selection selection) {
  const std::string owner = who.lasting_owner();
  const std::string id =
      id_for('r', analysts_[order.analyst].identity().digest + Archive::text_of(order) + owner);
  if (active_job(id)) co_return id;
  const SharedJob job = co_await enqueue(id, owner, order, std::move(selection));
  archive_.put(ArchiveKind::JobInputs, id, order);
  if (const Result<> saved = co_await attempt(archive_.flush()); !saved)
    job->status.problem = "The job will not survive a restart. " + saved.error().message;
  co_return id;
}

Task<Jobs::Answer> Jobs::find(const Principal& who, std::string id, bool revives) {
  SharedJob job = co_await look_up(who, id);
  if (job->status.state == JobState::Done && !job->result) {
    auto stored = co_await archive_.get<StoredResult>(ArchiveKind::JobResults, id);
    if (!stored) co_return no_such_job(id);
    job->result = std::make_shared<const JobResult>(std::move(stored->result));
  } else if (!job->result && !active_job(id) && (job->status.is_active() || revives)) {
    co_await revive(id, job->record.owner);
    job = active_job(id);
  }
  // What a caller is told has to outlast a crash.
  (void)co_await attempt(archive_.flush());
  co_return {job->status, job->result};
}

Task<Jobs::Answer> Jobs::cancel(const Principal& who, std::string id) {
  const SharedJob job = co_await look_up(who, id);
  if (job->status.is_active()) end(job, JobState::Cancelled);
  (void)co_await attempt(archive_.flush());
  co_return {job->status};
}

Task<> Jobs::until_ended(std::string id) {
  co_await queue_changed_.until([&] { return !active_job(id); });
}

Task<std::vector<JobStatus>> Jobs::list(const Principal& who) {
  std::vector<StoredJob> stored = co_await archive_.all<StoredJob>(ArchiveKind::Jobs);
  std::stable_sort(stored.begin(), stored.end(),
                   [](const StoredJob& a, const StoredJob& b) { return a.saved_at < b.saved_at; });
  std::vector<JobStatus> statuses;
  for (const StoredJob& job : stored) {
    if (!may(who, Act::Manage, Ties::to_owner(who, job.owner))) continue;
    const SharedJob active = active_job(job.status.id);
    statuses.push_back((active ? active->record : job).status);
  }
  co_return statuses;
}

// One that finds the queue full is taken up when someone asks after it.
Task<> Jobs::resume_all() {
  const std::vector<StoredJob> stored = co_await archive_.all<StoredJob>(ArchiveKind::Jobs);
  for (const StoredJob& job : stored) {
    if (job.status.is_active()) (void)co_await attempt(revive(job.status.id, job.owner));
  }
}

Jobs::SharedJob Jobs::active_job(const std::string& id) const {
  for (const SharedJob& job : queue_) {
    if (job->status.id == id) return job;
  }
  return nullptr;
}

Task<Jobs::SharedJob> Jobs::look_up(const Principal& who, const std::string& id) {
  const auto in_memory = [&] {
    const auto is_it = [&](const SharedJob& job) { return job->status.id == id; };
    const auto ended = std::find_if(ended_.begin(), ended_.end(), is_it);
    return ended != ended_.end() ? *ended : active_job(id);
  };
  std::optional<StoredJob> stored;
  if (!in_memory()) stored = co_await archive_.get<StoredJob>(ArchiveKind::Jobs, id);
  SharedJob job = in_memory();
  if (!job && !stored) co_return no_such_job(id);
  if (!job) {
    job = std::make_shared<Job>();
    job->record = *stored;
  }
  co_await play_.host().authorize(who, Act::Manage, Ties::to_owner(who, job->record.owner),
                                  "the job " + id);
  co_return job;
}

Result<Jobs::SharedJob> Jobs::enqueue(const std::string& id, const std::string& owner,
                                      const JobOrder& order, Selection selection) {
  const std::size_t most = analysts_.settings.most_jobs;
  if (queue_.size() >= most)
    return fail("capacity",
                fmt::format("At most {} reviews run at once. Cancel one, or try later.", most));
  std::erase_if(ended_, [&](const SharedJob& job) { return job->status.id == id; });
  const JobStatus status{.id = id,
                         .state = queue_.empty() ? JobState::Running : JobState::Queued,
                         .games = selection.games.size()};
  SharedJob job(new Job{.record = {.bytes = order.pgn.size(), .owner = owner, .status = status},
                        .order = {"", order.profile, order.analyst},
                        .selection = std::move(selection)});
  queue_.push_back(job);
  save(*job);
  queue_changed_.emit();
  return job;
}

Task<> Jobs::revive(const std::string& id, const std::string& owner) {
  const auto order = co_await archive_.get<JobOrder>(ArchiveKind::JobInputs, id);
  if (!order) co_await no_such_job(id);
  if (active_job(id)) co_return;
  co_await analysts_.choose(order->analyst);
  co_await enqueue(id, owner, *order, co_await select_games(*order));
}

Task<> Jobs::work() {
  for (;;) {
    co_await queue_changed_.until([this] { return !queue_.empty(); });
    if (queue_.empty()) continue;
    const SharedJob job = queue_.front();
    job->status.state = JobState::Running;
    const Result<bool> reviewed = co_await attempt(beats(
        review_next_game(*job), queue_changed_.until([&] { return !job->status.is_active(); })));
    if (!job->status.is_active()) continue;
    if (!reviewed) job->status.problem = reviewed.error().message;
    if (!reviewed || job->result) {
      end(job, reviewed ? JobState::Done : JobState::Failed);
    } else {
      queue_.splice(queue_.end(), queue_, queue_.begin());
    }
  }
}

Task<> Jobs::review_next_game(Job& job) {
  JobStatus& status = job.status;
  const JobOrder& order = job.order;
  Selection::Entry& entry = job.selection.games[status.games_done];
  const auto report = [&, earlier = status](const ReviewProgress& progress) {
    if (!status.is_active()) return;
    status.searches = earlier.searches + progress.searches;
    status.reused = earlier.reused + progress.reused;
    status.set_progress(progress.fraction);
    if (const Result<>& saved = archive_.last_write(); !saved)
      status.problem = "Checkpoints are not being saved. " + saved.error().message;
    changed_.emit(status);
  };
  const OpeningBook& book = *co_await play_.openings();
  const Searches::Plan plan{analysts_[order.analyst],
                            analysts_.settings.budget_of(order.profile, order.analyst)};
  const GameJudge judge{plan, book, archive_, play_.host().clock, status.id, report};
  const GameReview review = co_await judge.review(entry.game);
  book.label(entry.game);
  ++status.games_done;
  status.set_progress(0);
  JobResult result{order.profile, job.selection.skipped, review.engine};
  if (const auto& player = job.selection.player) {
    job.report.add(entry.game, review, entry.number);
    job.summaries.push_back({entry.number, ReviewSummary::of(entry.game, review)});
    if (status.games_done < status.games) co_return;
    result.many = JobResult::Many{player->empty() ? std::nullopt : std::optional(job.report.view()),
                                  std::move(job.summaries)};
  } else {
    result.one = ReviewView::of(entry.game, review);
  }
  job.result = std::make_shared<const JobResult>(std::move(result));
}

void Jobs::end(const SharedJob& job, JobState state) {
  const std::string& id = job->status.id;
  job->status.state = state;
  if (state != JobState::Done) job->result = nullptr;
  if (job->result)
    job->record.bytes = archive_.put(ArchiveKind::JobResults, id, StoredResult{*job->result});
  save(*job);
  if (job->result) archive_.remove(ArchiveKind::JobInputs, id);
  // Without its games, which may be large.
  ended_.emplace_back(new Job{.record = job->record, .result = job->result});
  if (ended_.size() > kEndedJobsKept) ended_.pop_front();
  std::erase(queue_, job);
  tasks_.spawn(remove_oldest());
  changed_.emit(job->status);
  queue_changed_.emit();
}

void Jobs::save(const Job& job) {
  StoredJob record = job.record;
  record.saved_at = play_.host().clock.now();
  archive_.put(ArchiveKind::Jobs, job.status.id, record);
}

Task<> Jobs::remove_oldest() {
  std::vector<StoredJob> ended = co_await archive_.all<StoredJob>(ArchiveKind::Jobs);
  std::erase_if(ended, [&](const StoredJob& job) {
    return job.status.is_active() || active_job(job.status.id);
  });
  for (const std::string& id : jobs_to_remove(ended)) {
    for (const ArchiveKind kind :
         {ArchiveKind::JobInputs, ArchiveKind::JobResults, ArchiveKind::Jobs})
      archive_.remove(kind, id);
  }
}

}  // namespace rookery
