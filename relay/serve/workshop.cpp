#include "serve/workshop.hpp"

#include "host/secrets.hpp"
#include "picture/drawing.hpp"

namespace rookery {
namespace {

constexpr std::size_t kLongestChoreQueue = 8;
constexpr std::size_t kLongestPictureQueue = 1024;

void ignore(const Json& /*event*/) {}

Lobby::Settings lobby_settings(const Config& config, SqliteStore& store, Analyst* assessor) {
  Lobby::Settings settings = config.lobby;
  settings.assessor = assessor;
  settings.idle_since = store.last_alive();
  settings.on_event = [](std::string_view event, const std::string& id, const std::string& detail) {
    log::write(event == "unreadable" ? log::Level::Error : log::Level::Info,
               "game " + std::string(event), {{"game", id}, {"detail", detail}});
  };
  return settings;
}

}  // namespace

Workshop::Workshop(const Config& config, EventLoop& loop, SqliteStore& store,
                   AnalysisHost& analysis, Programs programs)
    : config_(config),
      analysis_(analysis),
      chores_(loop, {1, kLongestChoreQueue, /*niceness=*/10}),
      painters_(loop, {config.analysis.threads, kLongestPictureQueue}),
      outsiders_(loop, config.models, config.may_spend(), std::move(programs)),
      study_(loop, store.database(), config.speech_program),
      toolbox_({loop, store, analysis.builtin(), random_bits, &chores_, &store, &outsiders_},
               analysis.ports(), study_.ports(), config.pacing, ignore, relay_catalogue()),
      lobby_(toolbox_.table(), lobby_settings(config, store, analysis.ports().external)) {}

Caller Workshop::caller_of(const http::Request& request) const {
  const std::string_view player_id = request.header("x-player-id");
  Caller caller{
      .seat_token = std::string(request.header("x-seat-token")),
      .identity = std::string(player_id.empty() ? request.header("x-process-id") : player_id),
      .has_player_id = !player_id.empty(),
      .site = config_.site()};
  if (config_.tool_wait) caller.usual_wait = caller.longest_wait = *config_.tool_wait;
  return caller;
}

void Workshop::call(Scope& scope, std::string_view tool, const Json& arguments, Caller caller,
                    std::function<void(Reply)> done) {
  if (!caller.desk) caller.desk = std::make_shared<Desk>(ignore, "");
  scope.hold(toolbox_.call(tool, arguments, std::move(done), std::move(caller)));
}

void Workshop::draw_png(Scope& scope, const Scene& scene, int size,
                        std::function<void(Result<std::string>)> done) {
  const auto png = std::make_shared<std::string>();
  scope.hold(painters_.run([png, scene, size] { *png = rookery::draw_png(scene, size); },
                           [png, done = std::move(done)](const Result<>& ran) {
                             done(ran.map([&] { return std::move(*png); }));
                           }));
}

}  // namespace rookery
