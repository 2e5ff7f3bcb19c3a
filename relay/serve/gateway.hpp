#pragma once

#include <string>

#include "http/server.hpp"
#include "models/relay_players.hpp"
#include "serve/config.hpp"
#include "serve/core.hpp"
#include "serve/json_worker.hpp"

namespace rookery {

/// A relay's core with the threads that it works on, as every transport reaches it.
class Gateway {
 public:
  Gateway(const Config& config, EventLoop& loop, SqliteStore& store, AnalysisHost& analysis,
          ArenaPlayers players);

  [[nodiscard]] Caller caller_of(const http::Request& request) const;
  Task<Reply> call_tool(Caller caller, std::string_view name, Json arguments) {
    return catalogue().call_tool(core_.host, std::move(caller), name, std::move(arguments));
  }
  /// A player's picture is drawn ahead of the spectators'.
  Task<std::string> draw_png(Picture picture);

  [[nodiscard]] Core& core() { return core_; }
  [[nodiscard]] JsonWorker& json() { return json_; }
  [[nodiscard]] std::size_t engine_backlog() const { return analysis_.backlog(); }
  [[nodiscard]] bool is_thinking() const {
    return engine_backlog() + models_.backlog() + external_players_.backlog() +
               core_.analyzer.jobs.active() + core_.library.downloads.running() >
           0;
  }

 private:
  const Config& config_;
  AnalysisHost& analysis_;
  JsonWorker json_;
  WorkerPool heavy_work_;
  WorkerPool player_pictures_;
  WorkerPool spectator_pictures_;
  WorkerPool engine_steps_;
  RelayModels models_;
  RelayPlayers external_players_;
  Core core_;
};

/// Answers a request with what the task gives, and cancels that if the client leaves.
void respond_with(const http::ExchangePtr& exchange, Task<http::Response> answer);

}  // namespace rookery
