#pragma once

#include "analysis/analysis_config.hpp"
#include "host/environment.hpp"
#include "host/log.hpp"
#include "models/settings.hpp"
#include "play/table/game_keeper.hpp"
#include "serve/chess_sites.hpp"
#include "store/sqlite_store.hpp"

namespace rookery {

inline constexpr int kUsualPort = 8787;

/// How a relay is to run; .env.example explains each variable.
struct Config {
  std::string host;
  int port;
  std::optional<std::string> public_url;
  std::vector<std::string> allowed_hosts;
  bool trusts_proxy;
  std::optional<std::string> api_key;
  /// Without one, every caller is the operator.
  std::optional<std::string> operator_key;
  /// Writes a minute from one address; 0 for no limit.
  int rate_limit;
  Path database;
  Durability durability;
  std::optional<Path> web_dir;
  log::Level log_level;
  AnalysisConfig analysis;
  std::string speech_program;
  ChessSites::Origins site_origins;
  std::size_t background_reviews;
  Pacing pacing;
  GameKeeper::Settings keeper;
  ModelSettings models;
  /// Both the usual and the longest wait of a tool.
  std::optional<Milliseconds> tool_wait;
  /// Set for a relay that is there only while it is used.
  std::optional<Milliseconds> exit_when_idle;

  /// Refuses bad values, and names them all.
  [[nodiscard]] static Result<Config> read(Environment& environment);

  [[nodiscard]] bool listens_on_loopback() const;
  /// Whether only this machine's users can reach the relay.
  [[nodiscard]] bool is_private() const;
  /// Whether nobody can make it pay for a model's tokens but those whom the operator trusts.
  [[nodiscard]] bool may_spend() const { return api_key || (is_private() && !public_url); }
  /// Where this machine reaches it.
  [[nodiscard]] std::string local_url() const;
  /// What links start with.
  [[nodiscard]] std::string site() const { return public_url.value_or(local_url()); }
};

[[nodiscard]] Path database_path(const Environment& environment);

}  // namespace rookery
