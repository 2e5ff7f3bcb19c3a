#include "analysis/analysis_host.hpp"

#include "base/json.hpp"
#include "vision/recognizer.hpp"

namespace rookery {

Result<std::unique_ptr<AnalysisHost>> AnalysisHost::start(const AnalysisConfig& config,
                                                          EventLoop& loop) {
  auto external =
      config.external ? UciAnalyst::start(loop, *config.external) : std::unique_ptr<UciAnalyst>();
  if (!external) return fail(external.error());
  return std::make_unique<AnalysisHost>(config, loop, std::move(*external));
}

AnalysisHost::AnalysisHost(const AnalysisConfig& config, EventLoop& loop,
                           std::unique_ptr<UciAnalyst> external)
    : settings_(config.settings),
      tables_(config.syzygy_folders.empty() ? nullptr
                                            : std::make_unique<Syzygy>(config.syzygy_folders)),
      builtin_(loop, config.threads, config.threads_per_search, tables_.get()),
      external_(std::move(external)),
      // The largest picture takes some hundreds of megabytes, so there is one at a time.
      pictures_(loop, {.width = 1, .longest_queue = 16, .niceness = 5}) {}

Analyzer::Ports AnalysisHost::ports() {
  return {builtin_, external_.get(), tables_.get(),
          std::bind_front(&AnalysisHost::read_picture, this), settings_};
}

Task<SeenBoard> AnalysisHost::read_picture(std::string picture, std::optional<Color> bottom) {
  const Json seen = co_await co_await offload(
      &pictures_, [text = std::move(picture), bottom] { return vision::recognize(text, bottom); });
  SeenBoard board;
  co_await read_json(seen, slot_of(board));
  co_return board;
}

std::size_t AnalysisHost::backlog() const {
  return builtin_.backlog() + (external_ ? external_->backlog() : 0);
}

}  // namespace rookery
