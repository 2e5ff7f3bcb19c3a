#pragma once

#include <deque>
#include <list>
#include <map>
#include <memory>

#include "base/clock.hpp"
#include "base/waiters.hpp"
#include "review/analysts.hpp"
#include "review/archive.hpp"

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

/// Makes each search once: an answer is remembered, and those who ask while it is being found share
/// the search, which ends when the last of them leaves.
class Analyses {
 public:
  using Done = std::function<void(const Result<Analysis>&)>;

  struct Counts {
    std::size_t searches = 0;
    std::size_t cache_hits = 0;
    std::size_t shared = 0;
  };

  Analyses(Clock& clock, const Analysts& analysts, Archive& archive)
      : clock_(clock), analysts_(analysts), archive_(archive) {}

  [[nodiscard]] std::string id_of(AnalystKind analyst, const SearchRequest& request) const;
  /// Neither calls back before it has returned.
  Pending analyze(AnalystKind analyst, const SearchRequest& request, Done done,
                  Analyst::Urgency urgency = Analyst::Urgency::Advice);
  Pending find(const std::string& id, Done done);

  /// Lets a search that is running go on without its callers. False if too many do already.
  [[nodiscard]] bool keep_running(const std::string& id);
  /// Undoes one such call, or all of them.
  void let_go(const std::string& id, bool for_everyone = false);
  [[nodiscard]] bool is_running(const std::string& id) const { return flights_.count(id) > 0; }

  [[nodiscard]] Json metrics() const;

 private:
  struct Flight {
    Waiters<Result<Analysis>> callers;
    Pending work;
    int keepers = 0;
  };
  struct Timing {
    Milliseconds queued;
    Milliseconds searched;
  };

  [[nodiscard]] std::string question_of(AnalystKind analyst, const SearchRequest& request) const;
  [[nodiscard]] const Analysis* recall(const std::string& id);
  void remember(const Analysis& analysis);
  Pending answer_from_memory(const Analysis& known, Done done);
  Pending board(const std::string& id, Done done);
  void drop_if_unwanted(const std::string& id);
  void search(Analysis blank, Analyst& analyst, const SearchRequest& request,
              Analyst::Urgency urgency);
  void land(const std::string& id, const Result<Analysis>& analysis);

  Clock& clock_;
  const Analysts& analysts_;
  Archive& archive_;
  /// The latest used first.
  std::list<Analysis> recent_;
  std::map<std::string, std::list<Analysis>::iterator> recent_by_id_;
  Counts counts_;
  std::deque<Timing> timings_;
  std::map<std::string, Flight> flights_;
};

}  // namespace rookery
