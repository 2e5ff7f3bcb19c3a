#include "analysis/analyses.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.hpp"
#include "notation/fen.hpp"
#include "review/line_views.hpp"
#include "search/uci_text.hpp"

namespace rookery {
namespace {

struct StoredAnalysis {
  std::string question;
  std::string fen;
  bool chess960;
  EngineIdentity engine;
  bool reproducible;
  /// The report, as UCI says it.
  Texts info;

  ROOKERY_FIELDS(question, fen, chess960, engine, reproducible, info)
};

bool ran_out_of_time(const SearchReport& report, const Budget& budget) {
  return budget.time && report.elapsed >= *budget.time;
}

/// A search that a busy machine cut short of its nodes deserves another try.
bool answers(const Analysis& known, const std::string& question, const Budget& budget) {
  return known.question == question && !(budget.nodes && ran_out_of_time(known.report, budget));
}

void note_time(std::deque<Milliseconds>& times, Milliseconds time) {
  constexpr std::size_t kTimesKept = 256;
  times.push_back(std::max<Milliseconds>(time, 0));
  if (times.size() > kTimesKept) times.pop_front();
}

std::optional<AnalysisMetrics::Times> spread_of(const std::deque<Milliseconds>& kept) {
  if (kept.empty()) return std::nullopt;
  std::vector<Milliseconds> times(kept.begin(), kept.end());
  std::sort(times.begin(), times.end());
  return {{times[times.size() / 2], times[times.size() * 95 / 100]}};
}

}  // namespace

Task<Analysis> Analyses::Search::result() {
  co_await ended.until([this] { return outcome.has_value(); });
  co_return *outcome;
}

Analyses::SharedSearch Analyses::begin(AnalystKind kind, const SearchRequest& request,
                                       Analyst::Urgency urgency) {
  Analyst& analyst = analysts_[kind];
  const std::string question =
      fmt::format("{} chess960 {} lines {} fresh {}; {}; {}", analyst.identity().digest,
                  request.line.start().is_chess960(), request.lines, request.starts_fresh,
                  uci::position_command(request.line), uci::go_command(request));
  const std::string id = id_for('a', question);
  if (const Analysis* known = recall(id);
      known != nullptr && answers(*known, question, request.budget)) {
    ++counts_.cache_hits;
    return std::make_shared<Search>(Search{id, *known});
  }
  if (SharedSearch shared = running(id)) {
    ++counts_.shared;
    return shared;
  }
  std::erase_if(running_, [](const auto& entry) { return entry.second.expired(); });
  auto search = std::make_shared<Search>(Search{id});
  running_[id] = search;
  const auto finish = [this, id](Result<Analysis> outcome) {
    const SharedSearch ended = running(id);
    if (outcome) remember(*outcome);
    running_.erase(id);
    kept_.erase(id);
    ended->outcome = std::move(outcome);
    ended->ended.emit();
  };
  search->work = start(obtain({id, question, request.line.position(), analyst.identity()}, analyst,
                              request, urgency),
                       finish);
  return search;
}

Task<Analysis> Analyses::analyze(AnalystKind analyst, SearchRequest request) {
  const SharedSearch search = begin(analyst, request);
  co_return co_await search->result();
}

Task<Analysis> Analyses::find(std::string id) {
  if (const Analysis* known = recall(id)) {
    ++counts_.cache_hits;
    co_return *known;
  }
  if (const SharedSearch search = running(id)) co_return co_await search->result();
  if (auto stored = co_await load(id)) co_return *stored;
  co_return fail("not_found",
                 fmt::format("There is no analysis \"{}\": it was cancelled, pruned or never made.",
                             excerpt(id)));
}

Analyses::SharedSearch Analyses::running(const std::string& id) const {
  const auto found = running_.find(id);
  return found == running_.end() ? nullptr : found->second.lock();
}

bool Analyses::keep_running(const SharedSearch& search) {
  if (search->outcome) return true;
  if (search->keepers == 0 && kept_.size() >= analysts_.settings.most_jobs) return false;
  ++search->keepers;
  kept_[search->id] = search;
  return true;
}

void Analyses::let_go(const std::string& id, bool for_everyone) {
  const SharedSearch search = running(id);
  if (!search) return;
  search->keepers = for_everyone ? 0 : std::max(search->keepers - 1, 0);
  if (search->keepers == 0) kept_.erase(id);
}

AnalysisMetrics Analyses::metrics() const {
  AnalysisMetrics metrics = counts_;
  for (const auto& entry : running_) metrics.pending += entry.second.expired() ? 0 : 1;
  metrics.queue_ms = spread_of(queue_times_);
  metrics.search_ms = spread_of(search_times_);
  return metrics;
}

// A cache that cannot be read or written costs only time.
Task<Analysis> Analyses::obtain(Analysis blank, Analyst& analyst, SearchRequest request,
                                Analyst::Urgency urgency) {
  const auto stored = (co_await attempt(load(blank.id))).value_or(std::nullopt);
  if (stored && answers(*stored, blank.question, request.budget)) {
    ++counts_.cache_hits;
    co_return *stored;
  }
  ++counts_.searches;
  const Milliseconds asked_at = clock_.now();
  Analysis found = std::move(blank);
  found.report = co_await search_with(analyst, request, urgency);
  found.is_reproducible = request.starts_fresh && !ran_out_of_time(found.report, request.budget);
  note_time(queue_times_, clock_.now() - asked_at - found.report.elapsed);
  note_time(search_times_, found.report.elapsed);
  archive_.put(ArchiveKind::Analyses, found.id,
               StoredAnalysis{found.question, to_fen(found.position), found.position.is_chess960(),
                              found.engine, found.is_reproducible,
                              uci::info_lines(found.position, found.report)});
  co_return found;
}

Task<std::optional<Analysis>> Analyses::load(const std::string& id) {
  const auto stored = co_await archive_.get<StoredAnalysis>(ArchiveKind::Analyses, id);
  if (!stored) co_return std::nullopt;
  const auto parsed =
      parse_fen(stored->fen, stored->chess960 ? CastlingRules::Chess960 : CastlingRules::Standard);
  if (!parsed) co_return std::nullopt;
  uci::ReportReader reader(parsed->position);
  for (const std::string& line : stored->info) reader.read(line);
  if (reader.report().lines.empty()) co_return std::nullopt;
  co_return Analysis{id,
                     stored->question,
                     parsed->position,
                     stored->engine,
                     reader.report(),
                     stored->reproducible,
                     /*was_cached=*/true};
}

const Analysis* Analyses::recall(const std::string& id) {
  const auto known = recent_by_id_.find(id);
  if (known == recent_by_id_.end()) return nullptr;
  recent_.splice(recent_.begin(), recent_, known->second);
  return &recent_.front();
}

void Analyses::remember(const Analysis& analysis) {
  if (recall(analysis.id) != nullptr) recent_.pop_front();
  recent_.push_front(analysis);
  recent_.front().was_cached = true;
  recent_by_id_[analysis.id] = recent_.begin();
  if (recent_.size() <= analysts_.settings.cache_capacity) return;
  recent_by_id_.erase(recent_.back().id);
  recent_.pop_back();
}

}  // namespace rookery
