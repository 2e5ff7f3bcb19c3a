#include "serve/relay.hpp"

#include "base/version.hpp"
#include "mcp/endpoint.hpp"
#include "play/player_spec.hpp"
#include "process/child_process.hpp"
#include "serve/embedded.hpp"
#include "serve/feature_routes.hpp"
#include "serve/game_feeds.hpp"
#include "serve/metrics.hpp"
#include "serve/operator_key.hpp"
#include "serve/relay_info.hpp"
#include "serve/site.hpp"
#include "serve/tool_routes.hpp"
#include "system/process.hpp"

namespace rookery {
namespace {

/// After a crash, the player on move gets at most this much of their own time back.
constexpr Milliseconds kHeartbeat = 250;
constexpr Milliseconds kLongestFarewell = 1000;

/// Returns how many connections there is room for.
std::size_t prepare_process() {
  constexpr std::size_t kFilesOfOurOwn = 48;
  return std::max(prepare_server_process(), 2 * kFilesOfOurOwn) - kFilesOfOurOwn;
}

class Relay {
 public:
  Relay(const Config& config, EventLoop& loop, SqliteStore& store, AnalysisHost& analysis,
        http::Server& server, std::optional<ArenaRun> arena_run)
      : config_(config),
        loop_(loop),
        store_(store),
        server_(server),
        arena_run_(std::move(arena_run)),
        gateway_(config, loop, store, analysis,
                 arena_run_ ? std::move(arena_run_->players) : ArenaPlayers()) {}

  Relay(const Relay&) = delete;
  Relay& operator=(const Relay&) = delete;
  ~Relay() { store_.file().finish(); }

  Result<> start(std::size_t most_connections, const std::function<void()>& on_ready) {
    if (Result<> resumed = loop_.wait_for(resume()); !resumed) return resumed;
    loop_.on_termination([this] { shut_down("signal"); });
    // By the end of this write the clocks have their time back, or the disk is known to be full.
    store_.file().check_writable([this, most_connections, on_ready] {
      if (is_shutting_down_) return;
      server_.start({[this](http::Request& request) {
                       excuse_standstill();
                       return router_.plan(request);
                     },
                     [this](const http::Request& request, int status, auto elapsed) {
                       record(request, status, elapsed);
                     },
                     guard_.security_headers()},
                    most_connections);
      on_ready();
      beat();
    });
    return {};
  }

  Result<> conclude() {
    concluding_ = {};
    if (conclusion_ || !arena_run_) return conclusion_.value_or(Result<>());
    return loop_.wait_for(arena_run_->conclude(own_arena()));
  }

 private:
  Task<> resume() {
    co_await core_.play.games().upgrade();
    // Before the other games, so that an arena's cap holds from its first request.
    const Texts faults =
        co_await core_.arenas.resume(arena_run_ ? std::optional(arena_run_->plan) : std::nullopt);
    for (const std::string& fault : faults)
      log::write(log::Level::Error, "arena unreadable", {{"error", fault}});
    co_await core_.keeper.host_all();
    tasks_.spawn(core_.analyzer.jobs.resume_all());
  }

  // A store that fails here fails the next move too, and is reported there.
  Task<> catch_up_with_other_writers() {
    co_await core_.keeper.refresh();
    co_await core_.keeper.host_all();
  }

  [[nodiscard]] const Arena& own_arena() const { return **core_.arenas.find(arena_run_->plan.id); }

  std::vector<HttpRoute> routes() {
    std::vector<HttpRoute> routes;
    const auto get = [&](std::string_view pattern, auto answer) {
      routes.push_back({"GET", pattern, Act::Watch, [answer](const http::ExchangePtr& exchange) {
                          exchange->respond(answer(exchange->request));
                        }});
    };
    mcp_.add_to(routes);
    add_feature_routes(routes, gateway_);
    feeds_.add_to(routes);
    tool_routes_.add_to(routes);

    for (const std::string_view path : {"/health", "/healthz"})
      get(path, [this](const auto& /*request*/) { return health(); });
    get("/metrics", [this](const auto& /*request*/) { return metrics(); });
    get("/api/info", [this](const http::Request& request) { return info(request); });
    for (const std::string_view path : {"/api/openapi.json", "/openapi.json"}) {
      get(path, [](const auto& /*request*/) {
        return http::response_of("application/json", std::string(embedded::openapi()));
      });
    }
    get("*", [this](const http::Request& request) { return site_.answer(request); });
    return routes;
  }

  http::Response health() {
    constexpr Milliseconds kTimeBetweenChecks = 1000;
    // An idle relay writes nothing, and so would never learn that it cannot.
    if (loop_.now() - last_write_check_ >= kTimeBetweenChecks) {
      last_write_check_ = loop_.now();
      store_.file().check_writable();
    }
    const std::optional<Failure>& failure = store_.file().failure();
    Json body = {{"ok", !failure},
                 {"status", failure ? "failing" : "ok"},
                 {"version", kVersion},
                 {"activeGames", core_.keeper.active_games()},
                 {"engineQueue", gateway_.engine_backlog()}};
    if (failure) body.update({{"error", failure->code}, {"message", failure->message}});
    return http::json_response(body, failure ? 503 : 200);
  }

  http::Response info(const http::Request& request) {
    RelayInfo info{
        .auth_required = config_.api_key.has_value(),
        .llm_available = config_.may_spend() && config_.models.require_set_up(Provider::Claude),
        .open_ai_available = config_.may_spend() && config_.models.require_set_up(Provider::OpenAi),
        .game_token_cap = config_.models.game_token_ceiling ? config_.models.game_token_ceiling
                                                            : config_.models.usual_game_tokens,
        .public_url = config_.site(),
        .evaluates = config_.keeper.assessment.has_value(),
        .on_demand = config_.exit_when_idle.has_value(),
        .now = loop_.now()};
    for (const std::string_view id : kClaudeModels)
      info.llm_models.push_back({id, model_label(id)});
    // Where the program lies is of use, and no secret, only to those on the same machine.
    if (config_.is_private() && may(principal_of(request, config_), Act::CallTools))
      info.program = own_executable().string();
    return http::json_response(to_json(slot_of(info)));
  }

  http::Response metrics() {
    const std::array<Metrics::Gauge, 5> gauges = {{
        {"rookery_active_games", "Games in progress.", core_.keeper.active_games()},
        {"rookery_engine_queue", "Searches queued or running.", gateway_.engine_backlog()},
        {"rookery_review_jobs", "Reviews queued or running.", core_.analyzer.jobs.active()},
        {"rookery_connections", "Open connections.", server_.connections()},
        {"rookery_open_requests", "Waits and streams, mostly.", server_.open_exchanges() - 1},
    }};
    return http::response_of("text/plain; version=0.0.4; charset=utf-8", metrics_.to_text(gauges));
  }

  // By its route and not its path, which is the client's own text and could hold a secret.
  void record(const http::Request& request, int status, std::chrono::microseconds elapsed) {
    last_used_ = loop_.now();
    metrics_.count(request.route, status, elapsed);
    const bool is_notable = status >= 500 || status == 401 || status == 403;
    const log::Level level = is_notable ? log::Level::Warn : log::Level::Debug;
    if (!log::is_on(level)) return;
    log::write(level, "request",
               {{"method", excerpt(request.method)},
                {"route", request.route},
                {"status", status},
                {"micros", elapsed.count()},
                {"client", guard_.client_address(request)}});
  }

  void beat() {
    heartbeat_ = loop_.after(kHeartbeat, [this] { beat(); });
    if (store_.file().was_changed_by_others()) tasks_.spawn(catch_up_with_other_writers());
    excuse_standstill();
    keep_clocks();
    if (server_.open_exchanges() > 0 || gateway_.is_thinking()) last_used_ = loop_.now();
    if (config_.exit_when_idle && loop_.now() - last_used_ >= *config_.exit_when_idle)
      return shut_down("idle");
    if (arena_run_) follow_arena();
  }

  /// One that stays may be taken up again, as when its cap is raised.
  void follow_arena() {
    const Arena& arena = own_arena();
    const bool is_busy = arena.is_busy();
    if (!is_busy && concluding_) return;
    if (!arena_run_->follow(arena) || !(is_busy || arena_run_->stays)) return shut_down("arena");
    conclusion_.reset();
    const auto keep = [this](const Result<>& told) { conclusion_ = told; };
    concluding_ = is_busy ? Pending() : rookery::start(arena_run_->conclude(arena), keep);
  }

  /// Nobody could move while the process was stopped or the machine asleep.
  void excuse_standstill() {
    constexpr Milliseconds kStandstill = 2000;
    const Milliseconds last = std::exchange(last_running_, loop_.now());
    if (last_running_ - last < kStandstill) return;
    core_.keeper.stop_clocks(last);
    core_.keeper.start_clocks();
  }

  /// Clocks run only while a move can be stored.
  void keep_clocks() {
    GameKeeper& keeper = core_.keeper;
    const bool is_failing = store_.file().failure().has_value();
    if (is_failing) {
      keeper.stop_clocks(loop_.now());
      store_.file().check_writable();
    } else if (were_clocks_stopped_) {
      keeper.start_clocks();
    } else if (keeper.has_running_clock()) {
      store_.mark_alive(loop_.now());
    }
    were_clocks_stopped_ = is_failing;
  }

  void shut_down(std::string_view reason) {
    is_shutting_down_ = true;
    log::write(log::Level::Info, "shutting down", {{"reason", reason}});
    keep_clocks();
    server_.shut_down();
    stop_when_quiet(loop_.now() + kLongestFarewell);
  }

  /// A game's next change, such as a model's answer, may be waiting behind a write.
  void stop_when_quiet(Milliseconds deadline) {
    const bool is_quiet = server_.connections() == 0 && !store_.file().has_unanswered_writes();
    if (is_quiet || loop_.now() >= deadline) return loop_.stop();
    heartbeat_ = loop_.after(5, [this, deadline] { stop_when_quiet(deadline); });
  }

  const Config& config_;
  EventLoop& loop_;
  SqliteStore& store_;
  http::Server& server_;
  std::optional<ArenaRun> arena_run_;
  Gateway gateway_;
  Core& core_ = gateway_.core();
  GameFeeds feeds_{gateway_, loop_};
  ToolRoutes tool_routes_{gateway_};
  mcp::Endpoint mcp_{gateway_, loop_, Sessions(store_.file())};
  Site site_{config_.web_dir};
  Guard guard_{config_, loop_};
  Router router_{guard_, routes()};
  Metrics metrics_;
  Milliseconds last_used_ = loop_.now();
  Milliseconds last_running_ = loop_.now();
  Milliseconds last_write_check_ = loop_.now();
  bool were_clocks_stopped_ = false;
  bool is_shutting_down_ = false;
  std::optional<Result<>> conclusion_;
  Pending concluding_;
  Pending heartbeat_;
  TaskGroup tasks_;
};

}  // namespace

Result<> run_relay(Config config, const std::function<void(const std::string&)>& on_ready,
                   std::optional<ArenaRun> arena_run) {
  log::start(config.log_level);
  const Pending flushes_log(log::finish);
  const std::size_t most_connections = prepare_process();
  EventLoop loop;
  // The port comes first: of relays that start together, only the one that gets it goes on.
  const auto server = http::Server::listen(loop, config.host, config.port);
  if (!server) return fail(server.error());
  config.port = (*server)->port();
  const auto lock = make_folder_for(config.database).and_then([&] {
    return DatabaseFile::lock_for_hosting(config.database);
  });
  const auto file = lock ? DatabaseFile::open(config.database, config.durability, loop.poster())
                         : fail(lock.error());
  if (!file) return fail(file.error());
  if (!(*file)->warning().empty()) log::write(log::Level::Warn, (*file)->warning());
  SqliteStore store(**file);
  if (!config.operator_key && (config.api_key || !config.is_private()))
    config.operator_key = read_or_make_operator_key(config.database);
  const auto analysis = AnalysisHost::start(config.analysis, loop);
  if (!analysis) return fail(analysis.error());

  Relay relay(config, loop, store, **analysis, **server, std::move(arena_run));
  auto started = relay.start(most_connections, [&] {
    log::write(
        log::Level::Info, "listening",
        {{"url", config.site()}, {"database", config.database.string()}, {"pid", process_id()}});
    if (!config.is_private() && !config.api_key)
      log::write(log::Level::Warn, "others can reach this relay, and CHESS_API_KEY is not set");
    on_ready(config.local_url());
  });
  if (!started) return started;
  loop.run();
  return relay.conclude();
}

Result<Config> config_for_arena(Environment environment, const ArenaPlan& plan,
                                const Path& database) {
  // The operator's own relay may be public; this one is not.
  for (const char* name : {"HOST", "CHESS_PUBLIC_URL", "CHESS_ALLOWED_HOSTS", "CHESS_TRUST_PROXY",
                           "CHESS_EXIT_IDLE_MINUTES"})
    environment.set_from_flag(name, name, "");
  for (const auto& [name, usual] :
       {std::pair("CHESS_ANALYSIS_MS", "0"), {"CHESS_MOVE_DELAY_MS", "0"}, {"LOG_LEVEL", "warn"}}) {
    if (!environment.text(name)) environment.set_from_flag(name, name, usual);
  }
  return Config::read(environment).map([&](Config config) {
    config.database = database;
    config.analysis.threads = std::max(config.analysis.threads, std::size_t(plan.concurrency));
    config.keeper.most_active_games += 2 * std::size_t(plan.concurrency);
    return config;
  });
}

}  // namespace rookery
