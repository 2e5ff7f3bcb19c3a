#pragma once

#include <list>

#include "analysis/analysis_config.hpp"
#include "host/worker_pool.hpp"
#include "process/uci_client.hpp"
#include "search/analyst.hpp"

namespace rookery {

/// An outside engine's processes, kept warm between searches. One that crashes or hangs is
/// replaced, and its search tried once more. The most urgent search goes first, and among equals
/// that of the caller with the fewest running. Background work leaves one of two or more free.
class UciAnalyst : public Analyst {
 public:
  /// Starts the first process, so that a wrong path shows at once.
  [[nodiscard]] static Result<std::unique_ptr<UciAnalyst>> start(
      EventLoop& loop, const UciAnalystSettings& settings);

  UciAnalyst(EventLoop& loop, const UciAnalystSettings& settings, UciClient first,
             std::string digest);
  ~UciAnalyst() override;

  Pending search(SearchRequest request, Urgency urgency, Done done) override;
  [[nodiscard]] EngineIdentity identity() const override { return identity_; }
  [[nodiscard]] std::size_t review_width() const override;
  [[nodiscard]] std::size_t backlog() const { return queue_.size() + running_.size(); }

 private:
  struct Search {
    SearchRequest request;
    Urgency urgency;
    Done done;
    std::atomic<bool> is_cancelled = false;
    /// The worker's, while it runs.
    std::optional<UciClient> engine;
    Result<SearchReport> report;
    Pending work;
  };

  using Searches = std::list<std::shared_ptr<Search>>;

  [[nodiscard]] static std::size_t count_of(std::uint64_t caller, const Searches& searches);
  [[nodiscard]] bool has_room_for(const Search& search) const;
  void dispatch();
  void begin(const std::shared_ptr<Search>& search);
  void run(Search& search) const;

  EventLoop& loop_;
  const UciAnalystSettings settings_;
  const EngineIdentity identity_;
  std::vector<UciClient> idle_;
  Searches queue_;
  Searches running_;
  WorkerPool threads_;
};

}  // namespace rookery
