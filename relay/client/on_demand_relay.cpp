#include "client/on_demand_relay.hpp"

#include <thread>

#include <fmt/format.h>

#include "base/json.hpp"
#include "host/event_loop.hpp"
#include "http/url.hpp"
#include "process/child_process.hpp"

namespace rookery {
namespace {

constexpr Milliseconds kRestartTimeout = 5000;
constexpr Milliseconds kStartTimeout = 10'000;
constexpr std::uintmax_t kLargestLog = 8 << 20;

std::string last_line_of(const Path& log) {
  const std::string content = read_file(log).value_or("");
  const std::string_view text = trim(content);
  return on_one_line(text.substr(text.rfind('\n') + 1));
}

}  // namespace

Result<> OnDemandRelay::require(bool for_new_game, const std::atomic<bool>& cancelled) {
  const std::lock_guard lock(mutex_);
  auto up = wait_until_up(was_started_manually_ ? kRestartTimeout : 0, cancelled);
  if (was_started_manually_ && !for_new_game) return up;
  const auto origin = http::parse_origin(client_.url());
  if (up || up.error().code != http::kUnreachable || cancelled || !setup_.may_start ||
      origin->is_secure || !origin->authority.is_loopback())
    return up;
  if (auto started = start(); !started) return started;
  return wait_until_up(kStartTimeout, cancelled).map_error([&](Failure failure) {
    const Path log = client_.home() / "relay.log";
    failure.message =
        fmt::format("A relay could not be started. {} ends: {}", log.string(), last_line_of(log));
    return failure;
  });
}

Result<> OnDemandRelay::wait_until_up(Milliseconds timeout, const std::atomic<bool>& cancelled) {
  for (const Milliseconds start = wall_time();;) {
    const auto answer = client_.send({"GET", "/api/info"}, cancelled);
    if (answer)
      was_started_manually_ =
          !parse_json(*answer->body).value_or(Json::object()).value("onDemand", false);
    if (answer) return {};
    // A relay that is ending still takes connections for a moment, and drops them.
    const bool is_gone = answer.error().code == http::kUnreachable;
    const Milliseconds deadline = start + std::max(timeout, is_gone ? 0 : kRestartTimeout);
    if (!RelayClient::is_outage(answer.error()) || cancelled || wall_time() >= deadline)
      return fail(answer.error());
    std::this_thread::sleep_for(std::chrono::milliseconds(25));
  }
}

Result<> OnDemandRelay::start() const {
  const Path log = client_.home() / "relay.log";
  if (auto made = make_folder_for(log); !made) return made;
  if (std::error_code error; file_size(log, error) > kLargestLog && !error)
    rename(log, log.string() + ".old", error);
  const http::Authority address = http::parse_origin(client_.url())->authority;
  DetachedProgram relay = {
      .arguments = {own_executable().string(), "serve", "--host", address.host, "--port",
                    std::to_string(*address.port), "--db", setup_.database.string()},
      .variables = {{"CHESS_EXIT_IDLE_MINUTES",
                     fmt::format("{}", double(setup_.idle_limit) / 60'000)},
                    {"CHESS_API_KEY", client_.api_key().value_or("")}},
      .folder = client_.home(),
      .output = log};
  for (const char* key : {"ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN", "OPENAI_API_KEY"}) {
    if (const char* value = std::getenv(key)) relay.variables[key] = value;
  }
  if (!setup_.config_file.empty())
    relay.arguments.insert(relay.arguments.end(), {"--config", setup_.config_file.string()});
  return start_detached(relay);
}

}  // namespace rookery
