#pragma once

#include "analysis/analyzer.hpp"
#include "analysis/syzygy.hpp"
#include "analysis/uci_analyst.hpp"
#include "host/pooled_analyst.hpp"

namespace rookery {

/// The engines and tables that a process lends the analysis tools.
class AnalysisHost {
 public:
  [[nodiscard]] static Result<std::unique_ptr<AnalysisHost>> start(const AnalysisConfig& config,
                                                                   EventLoop& loop);

  AnalysisHost(const AnalysisConfig& config, EventLoop& loop, std::unique_ptr<UciAnalyst> external);

  [[nodiscard]] Analyst& builtin() { return builtin_; }
  [[nodiscard]] Analyzer::Ports ports();
  /// The searches that players and callers are waiting for.
  [[nodiscard]] std::size_t backlog() const;

 private:
  Task<SeenBoard> read_picture(std::string picture, std::optional<Color> bottom);

  AnalysisSettings settings_;
  std::unique_ptr<Syzygy> tables_;
  PooledAnalyst builtin_;
  std::unique_ptr<UciAnalyst> external_;
  WorkerPool pictures_;
};

}  // namespace rookery
