#include "serve/gateway.hpp"

#include "host/log.hpp"
#include "picture/drawing.hpp"
#include "serve/embedded.hpp"
#include "serve/guard.hpp"

namespace rookery {
namespace {

constexpr std::size_t kLongestWorkQueue = 8;
constexpr std::size_t kLongestPictureQueue = 1024;

GameKeeper::Settings keeper_settings(const Config& config, SqliteStore& store, Analyst* analyst) {
  GameKeeper::Settings settings = config.keeper;
  settings.analyst = analyst;
  settings.idle_since = store.last_alive();
  settings.on_event = [](std::string_view event, const std::string& id, const std::string& detail) {
    log::write(event == "unreadable" ? log::Level::Error : log::Level::Info,
               "game " + std::string(event), {{"game", id}, {"detail", detail}});
  };
  return settings;
}

}  // namespace

Gateway::Gateway(const Config& config, EventLoop& loop, SqliteStore& store, AnalysisHost& analysis,
                 ArenaPlayers players)
    : config_(config),
      analysis_(analysis),
      json_(loop),
      heavy_work_(loop, {1, kLongestWorkQueue, /*niceness=*/10}),
      player_pictures_(loop, {config.analysis.threads, kLongestPictureQueue}),
      spectator_pictures_(loop, {config.analysis.threads, kLongestPictureQueue, /*niceness=*/12}),
      engine_steps_(loop, {config.analysis.threads, SIZE_MAX, /*niceness=*/2}),
      models_(loop, config.models, config.may_spend()),
      external_players_(loop, models_, std::move(players)),
      core_(loop, store, analysis,
            {.speech_program = config.speech_program,
             .keeper = keeper_settings(config, store, analysis.ports().external),
             .pacing = config.pacing,
             .pool = &heavy_work_,
             .engine_pool = &engine_steps_,
             .external_players = &external_players_,
             .invitation_secret = config.api_key ? *config.operator_key : "",
             .site_origins = config.site_origins,
             .has_one_user = !config.operator_key,
             .background_reviews = config.background_reviews,
             .coach = {&models_.client, std::bind_front(&RelayModels::endpoint_of, &models_),
                       config.models.coach_tokens},
             .arenas = {embedded::file("report.html"),
                        std::bind_front(&RelayModels::endpoint_of, &models_)}}) {
  external_players_.sit_at(core_.play.table());
}

Caller Gateway::caller_of(const http::Request& request) const {
  Caller caller{.principal = principal_of(request, config_), .site = config_.site()};
  if (config_.tool_wait) caller.usual_wait = caller.longest_wait = *config_.tool_wait;
  return caller;
}

Task<std::string> Gateway::draw_png(Picture picture) {
  const int size = picture.size.value_or(kUsualPicture);
  const bool is_for_player = !picture.player_of.empty() && size <= kUsualPicture;
  const auto png = std::make_shared<std::string>();
  // Games take turns among the players' pictures, and sizes among the rest.
  co_await answer_to<void>([&](const auto& done) {
    return (is_for_player ? player_pictures_ : spectator_pictures_)
        .run_cancellably(
            [png, draw = picture.draw, size](const auto& /*cancelled*/) { *png = draw(size); },
            done,
            is_for_player ? seed_from(picture.player_of) : std::uint64_t(size > kUsualPicture));
  });
  co_return std::move(*png);
}

void respond_with(const http::ExchangePtr& exchange, Task<http::Response> answer) {
  exchange->hold(start(std::move(answer), [exchange](const Result<http::Response>& response) {
    exchange->respond(response ? *response : http::refusal(response.error()));
  }));
}

}  // namespace rookery
