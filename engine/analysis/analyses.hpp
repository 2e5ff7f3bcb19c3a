#pragma once

#include <deque>
#include <list>
#include <map>
#include <memory>
#include <string>

#include "analysis/analysts.hpp"
#include "analysis/archive.hpp"
#include "review/searches.hpp"

namespace rookery {

/// A finished search, with what it takes to show it again.
struct Analysis {
  std::string id;
  /// The engine, the position with its history, and the budget, as one text.
  std::string question;
  Position position;
  EngineIdentity engine;
  SearchReport report;
  /// Whether the same question would get the same answer on another day.
  bool is_reproducible = false;
  /// Whether it came without a search.
  bool was_cached = false;
};

struct AnalysisMetrics {
  struct Times {
    Milliseconds median;
    Milliseconds p95;

    ROOKERY_FIELDS(median, p95)
  };

  std::size_t searches = 0;
  std::size_t cache_hits = 0;
  std::size_t shared = 0;
  std::size_t pending = 0;
  std::optional<Times> queue_ms;
  std::optional<Times> search_ms;

  ROOKERY_FIELDS(searches, cache_hits, shared, pending, queue_ms, search_ms)
};

/// Makes each search once: an answer is remembered, and those who ask while it is being found share
/// the search.
class Analyses {
 public:
  /// It goes on for as long as somebody holds it.
  struct Search {
    std::string id;
    std::optional<Result<Analysis>> outcome;
    Signal<> ended;
    Pending work;
    /// How many callers have left it running.
    int keepers = 0;

    Task<Analysis> result();
  };
  using SharedSearch = std::shared_ptr<Search>;

  Analyses(Clock& clock, const Analysts& analysts, Archive& archive)
      : clock_(clock), analysts_(analysts), archive_(archive) {}

  [[nodiscard]] SharedSearch begin(AnalystKind kind, const SearchRequest& request,
                                   Analyst::Urgency urgency = Analyst::Urgency::Advice);
  Task<Analysis> analyze(AnalystKind analyst, SearchRequest request);
  /// Waits for one that is running.
  Task<Analysis> find(std::string id);
  /// Null unless it is running.
  [[nodiscard]] SharedSearch running(const std::string& id) const;

  /// Lets a search go on without its callers. False if too many do already.
  [[nodiscard]] bool keep_running(const SharedSearch& search);
  /// Undoes one such call, or all of them.
  void let_go(const std::string& id, bool for_everyone = false);

  [[nodiscard]] AnalysisMetrics metrics() const;

 private:
  Task<Analysis> obtain(Analysis blank, Analyst& analyst, SearchRequest request,
                        Analyst::Urgency urgency);
  Task<std::optional<Analysis>> load(const std::string& id);
  const Analysis* recall(const std::string& id);
  void remember(const Analysis& analysis);

  Clock& clock_;
  const Analysts& analysts_;
  Archive& archive_;
  /// The latest used first.
  std::list<Analysis> recent_;
  std::map<std::string, std::list<Analysis>::iterator> recent_by_id_;
  AnalysisMetrics counts_;
  std::deque<Milliseconds> queue_times_;
  std::deque<Milliseconds> search_times_;
  std::map<std::string, std::weak_ptr<Search>> running_;
  std::map<std::string, SharedSearch> kept_;
};

}  // namespace rookery
