#include "analysis/analysis_config.hpp"

#include <algorithm>
#include <thread>

#include "system/system.hpp"

namespace rookery {
namespace {

constexpr int kMostNodes = 2'000'000'000;

AnalysisSettings read_settings(Environment& environment) {
  const AnalysisSettings usual;
  return {
      .nodes = {environment.integer("CHESS_INSTANT_NODES", 1, kMostNodes),
                environment.integer("CHESS_QUICK_NODES", 1, kMostNodes),
                environment.integer("CHESS_DEEP_NODES", 1, kMostNodes)},
      .longest_search =
          environment.integer("CHESS_SEARCH_TIME_MS", 1, 3'600'000).value_or(usual.longest_search),
      .deepest_search = environment.integer("CHESS_SEARCH_DEPTH", 1, Budget::kDeepest)
                            .value_or(usual.deepest_search),
      .lines = environment.integer("CHESS_CANDIDATE_COUNT", 1, 5).value_or(usual.lines),
      .is_reproducible = environment.flag("CHESS_IS_REPRODUCIBLE").value_or(usual.is_reproducible),
      .cache_capacity = std::size_t(
          environment.integer("CHESS_CACHE_CAPACITY", 0, 1'000'000).value_or(usual.cache_capacity)),
      .most_jobs =
          std::size_t(environment.integer("CHESS_MAX_JOBS", 1, 1000).value_or(usual.most_jobs))};
}

UciAnalystSettings read_external(Environment& environment) {
  const UciAnalystSettings usual;
  return {
      .program = environment.path("STOCKFISH_PATH").value_or("").string(),
      .workers =
          std::size_t(environment.integer("CHESS_WORKER_COUNT", 1, 64).value_or(usual.workers)),
      .threads = environment.integer("CHESS_THREADS_PER_WORKER", 1, 512).value_or(usual.threads),
      .hash_megabytes =
          environment.integer("CHESS_HASH_MB_PER_WORKER", 1, 65'536).value_or(usual.hash_megabytes),
      .patience =
          environment.integer("CHESS_ENGINE_PATIENCE_MS", 1, 3'600'000).value_or(usual.patience)};
}

}  // namespace

AnalysisConfig AnalysisConfig::read(Environment& environment) {
  const int spare_cores = int(std::thread::hardware_concurrency()) - 1;
  AnalysisConfig config{.threads = std::size_t(environment.integer("CHESS_ENGINE_THREADS", 1, 256)
                                                   .value_or(std::clamp(spare_cores, 1, 4))),
                        .settings = read_settings(environment)};
  std::vector<std::string> folders;
  const std::string listed = environment.text("CHESS_SYZYGY_PATH").value_or("");
  for (const std::string_view folder : split(listed, *kFolderSeparator)) {
    if (!trim(folder).empty()) folders.push_back(environment.expanded(trim(folder)).string());
  }
  config.syzygy_folders = {folders.begin(), folders.end()};
  UciAnalystSettings external = read_external(environment);
  config.threads_per_search = std::size_t(external.threads);
  external.syzygy_path = join(folders, kFolderSeparator);
  if (!external.program.empty()) config.external = std::move(external);
  return config;
}

}  // namespace rookery
