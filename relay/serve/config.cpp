#include "serve/config.hpp"

#include <cmath>

#include <fmt/format.h>

#include "host/user_folders.hpp"
#include "http/url.hpp"
#include "serve/core.hpp"

namespace rookery {
namespace {

/// 0 and nothing both mean never.
std::optional<Milliseconds> period(std::optional<double> amount, Milliseconds unit) {
  if (amount.value_or(0) == 0) return std::nullopt;
  return Milliseconds(std::ceil(*amount * double(unit)));
}

std::string read_host(Environment& environment) {
  std::string host = to_lower(environment.text("HOST").value_or("127.0.0.1"));
  if (http::Authority{host}.is_ip_address()) return host;
  const auto named = http::parse_authority(host);
  if (named && !named->port) return named->host;
  environment.reject("HOST", "an address or a host's name, without a port");
  return host;
}

std::vector<std::string> read_allowed_hosts(Environment& environment) {
  std::vector<std::string> hosts;
  const std::string listed = environment.text("CHESS_ALLOWED_HOSTS").value_or("");
  for (const std::string_view entry : split(listed, ',')) {
    if (const auto authority = http::parse_authority(trim(entry))) {
      hosts.push_back(authority->host);
    } else if (!trim(entry).empty()) {
      environment.reject("CHESS_ALLOWED_HOSTS", "hosts' names with commas between them");
    }
  }
  return hosts;
}

std::optional<Path> read_web_dir(Environment& environment) {
  std::optional<Path> folder = environment.path("CHESS_WEB_DIR");
  if (std::error_code error; folder && !is_directory(*folder, error))
    environment.reject("CHESS_WEB_DIR", "a folder");
  return folder;
}

GameKeeper::Settings read_keeper_settings(Environment& environment) {
  GameKeeper::Settings keeper;
  keeper.most_active_games = environment.integer("CHESS_MAX_ACTIVE_GAMES", 1, 10'000'000)
                                 .value_or(keeper.most_active_games);
  keeper.idle_timeout =
      period(environment.number("CHESS_IDLE_TIMEOUT_HOURS", 0, 1e6).value_or(24), 3'600'000);
  const auto depth = environment.integer("CHESS_ANALYSIS_DEPTH", 1, Budget::kDeepest);
  // A depth that is asked for by itself gets the time to be reached.
  const int time = environment.integer("CHESS_ANALYSIS_MS", 0, 60'000).value_or(depth ? 5000 : 300);
  if (time > 0) keeper.assessment = {.depth = depth.value_or(Budget::kDeepest), .time = time};
  return keeper;
}

}  // namespace

Result<Config> Config::read(Environment& environment) {
  Config config{
      .host = read_host(environment),
      .port = environment.integer("PORT", 0, 65535).value_or(kUsualPort),
      .public_url = environment.url("CHESS_PUBLIC_URL"),
      .allowed_hosts = read_allowed_hosts(environment),
      .trusts_proxy = environment.flag("CHESS_TRUST_PROXY").value_or(false),
      .api_key = environment.secret("CHESS_API_KEY"),
      .operator_key = environment.secret("CHESS_OPERATOR_KEY"),
      .database = database_path(environment),
      .durability = environment.choice<Durability>("CHESS_SYNCHRONOUS").value_or(Durability::Full),
      .web_dir = read_web_dir(environment),
      .log_level = environment.choice<log::Level>("LOG_LEVEL").value_or(log::Level::Info),
      .analysis = AnalysisConfig::read(environment),
      .speech_program = rookery::speech_program(environment),
      .site_origins = ChessSites::read_origins(environment),
      .background_reviews = std::size_t(environment.integer("CHESS_LIBRARY_REVIEWS", 0, 1'000'000)
                                            .value_or(int(Library::Ports().background_reviews))),
      .pacing = {.move_delay =
                     environment.integer("CHESS_MOVE_DELAY_MS", 0, 600'000).value_or(400)},
      .keeper = read_keeper_settings(environment),
      .models = ModelSettings::read(environment),
      .tool_wait = period(environment.number("CHESS_WAIT_SECONDS", 0.1, 300), 1000),
      .exit_when_idle = period(environment.number("CHESS_EXIT_IDLE_MINUTES", 0, 1e6), 60'000),
  };
  config.rate_limit = environment.integer("CHESS_RATE_LIMIT", 0, 1'000'000'000)
                          .value_or(config.is_private() ? 0 : 300);
  if (config.api_key && config.api_key == config.operator_key)
    environment.reject("CHESS_OPERATOR_KEY", "another secret than CHESS_API_KEY");
  return environment.verdict().map([&] { return config; });
}

bool Config::listens_on_loopback() const {
  return http::Authority{host}.is_loopback();
}

bool Config::is_private() const {
  return listens_on_loopback() && !trusts_proxy && allowed_hosts.empty() &&
         (!public_url || http::parse_origin(*public_url)->authority.is_loopback());
}

std::string Config::local_url() const {
  const bool answers_as_localhost = host == "127.0.0.1" || host == "0.0.0.0" || host == "::";
  if (answers_as_localhost) return fmt::format("http://localhost:{}", port);
  return host.find(':') == std::string::npos ? fmt::format("http://{}:{}", host, port)
                                             : fmt::format("http://[{}]:{}", host, port);
}

Path database_path(const Environment& environment) {
  return environment.path("CHESS_DB").value_or(data_file(environment, "chess.db"));
}

}  // namespace rookery
