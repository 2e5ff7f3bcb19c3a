#include "host/log.hpp"

#include <atomic>
#include <future>
#include <thread>

#include <spdlog/async.h>
#include <spdlog/sinks/stdout_sinks.h>

#include "base/json.hpp"

namespace rookery::log {
namespace {

constexpr std::size_t kQueuedLines = 1024;

struct Writer {
  std::shared_ptr<spdlog::details::thread_pool> thread =
      std::make_shared<spdlog::details::thread_pool>(kQueuedLines, 1);
  std::shared_ptr<spdlog::async_logger> logger = std::make_shared<spdlog::async_logger>(
      "rookery", std::make_shared<spdlog::sinks::stderr_sink_st>(), thread,
      spdlog::async_overflow_policy::overrun_oldest);
};

std::atomic<Level> threshold = Level::Silent;
std::unique_ptr<Writer> writer;

}  // namespace

void start(Level level) {
  writer = std::make_unique<Writer>();
  writer->logger->set_pattern(R"({"time":"%Y-%m-%dT%H:%M:%S.%eZ",%v)",
                              spdlog::pattern_time_type::utc);
  threshold = level;
}

// The writer may be stuck on a pipe that nobody reads, so the wait has a time limit.
void finish() {
  threshold = Level::Silent;
  std::packaged_task<void()> drain([last = std::move(writer)]() mutable { last.reset(); });
  const std::future<void> drained = drain.get_future();
  std::thread(std::move(drain)).detach();
  drained.wait_for(std::chrono::seconds(1));
}

bool is_on(Level level) {
  return level >= threshold;
}

void write(Level level, std::string_view message, std::initializer_list<Field> fields) {
  if (!is_on(level)) return;
  Json line = {{"level", name_of(level)}, {"msg", message}};
  for (const Field& field : fields)
    std::visit([&](auto value) { line[std::string(field.name)] = value; }, field.value);
  // The pattern has opened the object.
  writer->logger->log(spdlog::level::info, to_text(line).substr(1));
}

}  // namespace rookery::log
