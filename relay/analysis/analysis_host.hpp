#pragma once

#include "analysis/syzygy.hpp"
#include "analysis/uci_analyst.hpp"
#include "host/pooled_analyst.hpp"
#include "store/sqlite_archive.hpp"
#include "toolbox/laboratory.hpp"

namespace rookery {

/// The engines, tables and archive that a process lends the analysis tools.
class AnalysisHost {
 public:
  [[nodiscard]] static Result<std::unique_ptr<AnalysisHost>> start(const AnalysisConfig& config,
                                                                   EventLoop& loop,
                                                                   DatabaseFile& database);

  AnalysisHost(const AnalysisConfig& config, EventLoop& loop, DatabaseFile& database,
               std::unique_ptr<UciAnalyst> external);

  [[nodiscard]] Analyst& builtin() { return builtin_; }
  [[nodiscard]] LabPorts ports();
  /// The searches that players and callers are waiting for.
  [[nodiscard]] std::size_t backlog() const;

 private:
  Pending read_picture(std::string picture, std::optional<Color> bottom,
                       std::function<void(Result<Json>)> done);

  AnalysisSettings settings_;
  SqliteArchive archive_;
  PooledAnalyst builtin_;
  std::unique_ptr<UciAnalyst> external_;
  std::unique_ptr<Syzygy> tables_;
  WorkerPool pictures_;
};

}  // namespace rookery
