#include "analysis/analysis_host.hpp"

#include "base/json.hpp"
#include "vision/recognizer.hpp"

namespace rookery {

Result<std::unique_ptr<AnalysisHost>> AnalysisHost::start(const AnalysisConfig& config,
                                                          EventLoop& loop, DatabaseFile& database) {
  auto external =
      config.external ? UciAnalyst::start(loop, *config.external) : std::unique_ptr<UciAnalyst>();
  if (!external) return fail(external.error());
  return std::make_unique<AnalysisHost>(config, loop, database, std::move(*external));
}

AnalysisHost::AnalysisHost(const AnalysisConfig& config, EventLoop& loop, DatabaseFile& database,
                           std::unique_ptr<UciAnalyst> external)
    : settings_(config.settings),
      archive_(database, loop),
      builtin_(loop, config.threads, config.threads_per_search),
      external_(std::move(external)),
      tables_(config.syzygy_folders.empty() ? nullptr
                                            : std::make_unique<Syzygy>(config.syzygy_folders)),
      // The largest picture takes some hundreds of megabytes, so there is one at a time.
      pictures_(loop, {.width = 1, .longest_queue = 16, .niceness = 5}) {}

LabPorts AnalysisHost::ports() {
  return {archive_, external_.get(), tables_.get(), settings_,
          std::bind_front(&AnalysisHost::read_picture, this)};
}

Pending AnalysisHost::read_picture(std::string picture, std::optional<Color> bottom,
                                   std::function<void(Result<Json>)> done) {
  const auto seen = std::make_shared<Result<Json>>();
  return pictures_.run(
      [seen, picture = std::move(picture), bottom] { *seen = vision::recognize(picture, bottom); },
      [seen, done = std::move(done)](const Result<>& ran) {
        done(ran ? std::move(*seen) : fail(ran.error()));
      });
}

std::size_t AnalysisHost::backlog() const {
  return builtin_.backlog() + (external_ ? external_->backlog() : 0);
}

}  // namespace rookery
