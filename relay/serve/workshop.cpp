#include "serve/workshop.hpp"

#include "host/secrets.hpp"
#include "picture/drawing.hpp"
#include "serve/guard.hpp"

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
      json_(loop),
      chores_(loop, {1, kLongestChoreQueue, /*niceness=*/10}),
      painters_(loop, {config.analysis.threads, kLongestPictureQueue}),
      spectator_painters_(loop, {config.analysis.threads, kLongestPictureQueue, /*niceness=*/12}),
      engine_steps_(loop, {config.analysis.threads, SIZE_MAX, /*niceness=*/2}),
      outsiders_(loop, config.models, config.may_spend(), std::move(programs)),
      study_(loop, store.file(), config.speech_program),
      toolbox_({loop, store, analysis.builtin(), random_bits, &chores_, &store, &outsiders_,
                nullptr, &engine_steps_},
               analysis.ports(), study_.ports(), config.pacing, ignore, relay_catalogue()),
      lobby_(toolbox_.table(), lobby_settings(config, store, analysis.ports().external)) {}

Caller Workshop::caller_of(const http::Request& request) const {
  const std::string_view player_id = request.header("x-player-id");
  Caller caller{
      .seat_token = std::string(request.header("x-seat-token")),
      .identity = std::string(player_id.empty() ? request.header("x-process-id") : player_id),
      .has_player_id = !player_id.empty(),
      .has_key = has_key(request, config_),
      .site = config_.site()};
  if (config_.tool_wait) caller.usual_wait = caller.longest_wait = *config_.tool_wait;
  return caller;
}

void Workshop::call(Scope& scope, std::string_view tool, const Json& arguments, Caller caller,
                    std::function<void(Reply)> done) {
  if (!caller.desk) caller.desk = std::make_shared<Desk>(ignore, "");
  scope.hold(toolbox_.call(tool, arguments, std::move(done), std::move(caller)));
}

bool Workshop::is_from_player(const http::Request& request, std::string_view game_id) {
  const Caller caller = caller_of(request);
  for (const std::string& secret : {caller.seat_token, caller.identity}) {
    const auto holdings = registry().holdings(registry().key_of(secret));
    for (const Registry::Holding& holding : holdings.value_or(std::vector<Registry::Holding>())) {
      if (holding.is_active && holding.game_id == game_id) return true;
    }
  }
  return false;
}

void Workshop::draw_png(Scope& scope, const Scene& scene, int size, std::string_view player_of,
                        std::function<void(Result<std::string>)> done) {
  const auto png = std::make_shared<std::string>();
  WorkerPool& pool = !player_of.empty() && size <= kUsualPicture ? painters_ : spectator_painters_;
  // Games take turns among the players' pictures, and sizes among the rest.
  scope.hold(pool.run_cancellably(
      [png, scene, size](const auto& /*cancelled*/) { *png = rookery::draw_png(scene, size); },
      [png, done = std::move(done)](const Result<>& ran) {
        done(ran.map([&] { return std::move(*png); }));
      },
      &pool == &painters_ ? seed_from(player_of) : std::uint64_t(size > kUsualPicture)));
}

}  // namespace rookery
