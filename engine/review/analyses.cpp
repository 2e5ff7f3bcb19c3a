#include "review/analyses.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/json.hpp"
#include "base/text.hpp"
#include "notation/fen.hpp"
#include "review/line_json.hpp"
#include "search/uci_text.hpp"

namespace rookery {
namespace {

constexpr std::size_t kTimingsKept = 256;

std::string to_stored(const Analysis& analysis) {
  return to_text({{"format", kArchiveFormat},
                  {"question", analysis.question},
                  {"fen", to_fen(analysis.position)},
                  {"chess960", analysis.position.is_chess960()},
                  {"engine", engine_json(analysis.engine)},
                  {"reproducible", analysis.is_reproducible},
                  {"info", uci::info_lines(analysis.position, analysis.report)}});
}

std::optional<Analysis> from_stored(const std::string& id, const Json& stored) try {
  const auto rules = stored.at("chess960") ? CastlingRules::Chess960 : CastlingRules::Standard;
  const auto parsed = parse_fen(stored.at("fen").get<std::string>(), rules);
  if (!parsed) return std::nullopt;
  uci::ReportReader reader(parsed->position);
  for (const Json& line : stored.at("info")) reader.read(line.get<std::string>());
  if (reader.report().lines.empty()) return std::nullopt;
  const Json& engine = stored.at("engine");
  return Analysis{id,
                  stored.at("question"),
                  parsed->position,
                  {engine.at("name"), engine.at("digest")},
                  reader.report(),
                  stored.at("reproducible"),
                  /*was_cached=*/true};
} catch (const Json::exception& /*error*/) {
  return std::nullopt;
}

bool ran_out_of_time(const SearchReport& report, const Budget& budget) {
  return budget.time && report.elapsed >= *budget.time;
}

/// A search that a busy machine cut short of its nodes deserves another try.
bool answers(const Analysis& known, const std::string& question, const Budget& budget) {
  return known.question == question && !(budget.nodes && ran_out_of_time(known.report, budget));
}

Json spread_json(std::vector<Milliseconds> times) {
  if (times.empty()) return nullptr;
  std::sort(times.begin(), times.end());
  return {{"median", times[times.size() / 2]}, {"p95", times[times.size() * 95 / 100]}};
}

}  // namespace

std::string Analyses::question_of(AnalystKind analyst, const SearchRequest& request) const {
  return fmt::format("{} chess960 {} lines {} fresh {}; {}; {}",
                     analysts_[analyst].identity().digest, request.line.start().is_chess960(),
                     request.lines, request.starts_fresh, uci::position_command(request.line),
                     uci::go_command(request));
}

std::string Analyses::id_of(AnalystKind analyst, const SearchRequest& request) const {
  return key_for('a', question_of(analyst, request));
}

Pending Analyses::analyze(AnalystKind analyst, const SearchRequest& request, Done done,
                          Analyst::Urgency urgency) {
  const std::string question = question_of(analyst, request);
  const std::string id = key_for('a', question);
  if (const Analysis* known = recall(id);
      known != nullptr && answers(*known, question, request.budget))
    return answer_from_memory(*known, std::move(done));
  if (is_running(id)) {
    ++counts_.shared;
    return board(id, std::move(done));
  }
  const Analysis blank{id, question, request.line.position(), analysts_[analyst].identity()};
  flights_[id].work = archive_.get(
      Shelf::Analyses, id, [this, blank, analyst, request, urgency](const auto& texts) {
        const auto stored = from_stored(blank.id, read_archived(texts));
        if (!stored || !answers(*stored, blank.question, request.budget))
          return search(blank, analysts_[analyst], request, urgency);
        ++counts_.cache_hits;
        land(blank.id, *stored);
      });
  return board(id, std::move(done));
}

Pending Analyses::find(const std::string& id, Done done) {
  if (const Analysis* known = recall(id)) return answer_from_memory(*known, std::move(done));
  if (is_running(id)) return board(id, std::move(done));
  return archive_.get(Shelf::Analyses, id, [id, done = std::move(done)](const auto& texts) {
    if (!texts) return done(fail(texts.error()));
    if (const auto stored = from_stored(id, read_archived(texts))) return done(*stored);
    done(fail("not_found", fmt::format("There is no analysis \"{}\": it was cancelled, pruned or "
                                       "never made.",
                                       excerpt(id))));
  });
}

bool Analyses::keep_running(const std::string& id) {
  const auto flight = flights_.find(id);
  if (flight == flights_.end()) return true;
  const auto kept = std::count_if(flights_.begin(), flights_.end(),
                                  [](const auto& other) { return other.second.keepers > 0; });
  if (flight->second.keepers == 0 && std::size_t(kept) >= analysts_.settings.most_jobs)
    return false;
  ++flight->second.keepers;
  return true;
}

void Analyses::let_go(const std::string& id, bool for_everyone) {
  if (!is_running(id)) return;
  int& keepers = flights_[id].keepers;
  keepers = for_everyone ? 0 : std::max(keepers - 1, 0);
  drop_if_unwanted(id);
}

Json Analyses::metrics() const {
  std::vector<Milliseconds> queued;
  std::vector<Milliseconds> searched;
  for (const Timing& timing : timings_) {
    queued.push_back(timing.queued);
    searched.push_back(timing.searched);
  }
  return {{"searches", counts_.searches},
          {"cacheHits", counts_.cache_hits},
          {"shared", counts_.shared},
          {"pending", flights_.size()},
          {"queueMs", spread_json(std::move(queued))},
          {"searchMs", spread_json(std::move(searched))}};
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

Pending Analyses::answer_from_memory(const Analysis& known, Done done) {
  ++counts_.cache_hits;
  return clock_.after(0, [known, done = std::move(done)] { done(known); });
}

Pending Analyses::board(const std::string& id, Done done) {
  return flights_[id].callers.add(std::move(done), [this, id] { drop_if_unwanted(id); });
}

void Analyses::drop_if_unwanted(const std::string& id) {
  const auto flight = flights_.find(id);
  if (flight != flights_.end() && flight->second.callers.empty() && flight->second.keepers == 0)
    flights_.erase(flight);
}

void Analyses::search(Analysis blank, Analyst& analyst, const SearchRequest& request,
                      Analyst::Urgency urgency) {
  ++counts_.searches;
  Flight& flight = flights_[blank.id];
  auto finish = [this, analysis = std::move(blank), asked_at = clock_.now(),
                 budget = request.budget,
                 starts_fresh = request.starts_fresh](const Result<SearchReport>& report) mutable {
    if (!report) return land(analysis.id, fail(report.error()));
    timings_.push_back(
        {std::max<Milliseconds>(clock_.now() - asked_at - report->elapsed, 0), report->elapsed});
    if (timings_.size() > kTimingsKept) timings_.pop_front();
    analysis.report = *report;
    analysis.is_reproducible = starts_fresh && !ran_out_of_time(*report, budget);
    // A cache that cannot be written costs only time.
    (void)archive_.put(Shelf::Analyses, analysis.id, to_stored(analysis), [](const auto&) {});
    land(analysis.id, analysis);
  };
  flight.work = analyst.search(request, urgency, std::move(finish));
}

// A caller who hears may ask the same question again.
void Analyses::land(const std::string& id, const Result<Analysis>& analysis) {
  if (analysis) remember(*analysis);
  flights_.extract(id).mapped().callers.tell(analysis);
}

}  // namespace rookery
