#include "host/log.hpp"

#include <future>
#include <thread>

#include <spdlog/async.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include "base/json.hpp"

namespace rookery::log {
namespace {

constexpr std::size_t kQueuedLines = 1024;

Level threshold = Level::Silent;

}  // namespace

void start(Level level) {
  threshold = level;
  spdlog::init_thread_pool(kQueuedLines, 1);
  spdlog::set_default_logger(spdlog::create_async_nb<spdlog::sinks::stderr_sink_mt>("rookery"));
  spdlog::set_pattern(R"({"time":"%Y-%m-%dT%H:%M:%S.%eZ",%v)", spdlog::pattern_time_type::utc);
}

bool finish() {
  threshold = Level::Silent;
  std::packaged_task<void()> drain([] { spdlog::shutdown(); });
  const std::future<void> drained = drain.get_future();
  std::thread(std::move(drain)).detach();
  return drained.wait_for(std::chrono::seconds(1)) == std::future_status::ready;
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
  spdlog::default_logger_raw()->log(spdlog::level::info, to_text(line).substr(1));
}

}  // namespace rookery::log
