#pragma once

#include "host/environment.hpp"
#include "review/profile.hpp"

namespace rookery {

struct UciAnalystSettings {
  std::string program;
  std::size_t workers = 2;
  int threads = 1;
  int hash_megabytes = 64;
  /// How long past its time an engine may stay silent before it counts as hung.
  Milliseconds patience = 10'000;
  std::string syzygy_path;
};

/// How this machine analyses, whether as a relay or for one command.
struct AnalysisConfig {
  /// Of each kind of search by our own engine.
  std::size_t threads;
  AnalysisSettings settings;
  /// In one analysis, by either engine.
  std::size_t threads_per_search = 1;
  std::optional<UciAnalystSettings> external;
  std::vector<Path> syzygy_folders;

  /// Bad values show in the environment's verdict.
  [[nodiscard]] static AnalysisConfig read(Environment& environment);
};

}  // namespace rookery
