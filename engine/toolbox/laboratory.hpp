#pragma once

#include "analysis/analyses.hpp"
#include "analysis/jobs/jobs.hpp"
#include "review/endgame.hpp"

namespace rookery {

class Call;

/// Does what `vision::recognize` does, out of the table's way. A page has to fetch that first.
using PictureReader = std::function<Pending(std::string picture, std::optional<Color> bottom,
                                            std::function<void(Result<Json>)> done)>;

/// What a host lends the analysis tools, beyond the table's ports.
struct LabPorts {
  Archive& archive;
  Analyst* external = nullptr;
  Tablebases* tablebases = nullptr;
  AnalysisSettings settings{};
  PictureReader read_picture;
};

/// What the analysis tools share between calls and callers.
struct Laboratory {
  /// The latest request that named a context.
  struct Context {
    std::weak_ptr<Call> call;
    std::string deeper_id;
  };

  Laboratory(Clock& clock, Analyst& builtin, const LabPorts& ports, const OpeningBook& openings,
             Jobs::Watcher on_job_change)
      : analysts{builtin, ports.external, ports.settings},
        tablebases(ports.tablebases),
        read_picture(ports.read_picture),
        analyses(clock, analysts, ports.archive),
        jobs(clock, analysts, ports.archive, openings, std::move(on_job_change)) {}

  Analysts analysts;
  Tablebases* tablebases;
  PictureReader read_picture;
  Analyses analyses;
  Jobs jobs;
  std::map<std::string, Context> contexts;
};

}  // namespace rookery
